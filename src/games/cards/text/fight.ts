import { MUSICIANS } from '../content/musicians.ts';
import { hypeText, type Member } from '../rules/band.ts';
import type { CardsEvent, Sum } from '../rules/events.ts';
import type { Perks } from '../rules/perks.ts';
import type { Preview } from '../rules/preview.ts';
import type { Standing } from '../rules/standing.ts';
import { SHAPE_NAMES, type Shape } from '../rules/tune.ts';

export const ARROWS: Readonly<Record<Shape, string>> = { climb: '▲', fall: '▼', echo: '↔' };

export function bonusText(bonus: Shape | null, { echoBonus }: Perks): string {
  return bonus
    ? { climb: '3rd card doubled', fall: 'Attack halved', echo: `1st and 3rd +${echoBonus}` }[bonus]
    : 'No bonus';
}

/** The shapes that a tune counts as, and what they pay. Several leave no room for more than their names. */
export function shapeText(
  { shape, bonus, alsoShapes }: Preview,
  perks: Perks,
): { name: string; bonus: string } | undefined {
  if (!shape) return undefined;
  const others = alsoShapes.map((other) => SHAPE_NAMES[other]).join(' and ');
  return {
    name: `${ARROWS[shape]} ${SHAPE_NAMES[shape].toUpperCase()}`,
    bonus: others ? `Also ${others}` : bonusText(bonus, perks),
  };
}

/** A musician's rule, with what it has grown to. */
export function memberText({ id, tally }: Member): string {
  const { text, growth } = MUSICIANS.get(id);
  return growth ? `${text}. Now ${growth.text(tally)}` : text;
}

function sumText({ base, bonus, times, halved }: Sum): string {
  const scaling = `${times > 1 ? ` x${times}` : ''}${halved ? ' ÷2' : ''}`;
  if (bonus === 0) return scaling && `${base}${scaling}`;
  return scaling ? `(${base}+${bonus})${scaling}` : `${base}+${bonus} bonus`;
}

/** A slot's first `play` event, and those that follow from it. */
export function eventsOf({ events }: Preview, slot: number): CardsEvent[] {
  const start = events.findIndex((event) => event.type === 'play' && event.slot === slot);
  const end = events.findIndex(({ type }, at) => at > start && (type === 'play' || type === 'cadence'));
  return start < 0 ? [] : events.slice(start, end);
}

type Hit = Extract<CardsEvent, { type: 'hit' }>;

function blowsOf(preview: Preview, slot: number): Hit[] {
  return eventsOf(preview, slot).filter(
    (event): event is Hit => event.type === 'hit' && event.on === 'foe' && event.by === 'blow',
  );
}

/** A slot's power before Hype, and how many times it hits if more than once. */
export function powerText(preview: Preview, slot: number, { power }: Sum): string {
  const { length } = blowsOf(preview, slot);
  return length > 1 ? `${power}x${length}` : String(power);
}

/** What is said under a slot's power: how it came about, or why less comes of it than it promises. */
export function slotNote(preview: Preview, slot: number): { readonly text: string; readonly isBad: boolean } {
  const [play, result] = eventsOf(preview, slot);
  const omen = slot === preview.silenced ? 'Silent' : slot === preview.lured ? 'Lured away' : '';
  if (omen || play?.type !== 'play') return { text: omen, isBad: true };
  if (!play.sum) return { text: 'No effect', isBad: true };
  if (result?.type === 'heal' && result.amount < play.sum.power) return { text: `Heals ${result.amount}`, isBad: true };
  const plays = preview.events.filter((event) => event.type === 'play' && event.slot === slot).length;
  const blows = blowsOf(preview, slot);
  const dulled = blows.reduce((sum, blow) => sum + (blow.dulled ?? 0), 0);
  if (dulled > 0) return { text: `Lands ${play.sum.power * blows.length - dulled}`, isBad: true };
  if (plays > 1) return { text: `Plays x${plays}`, isBad: false };
  return { text: sumText(play.sum), isBad: play.sum.halved };
}

/** By the id of each one's keyword. */
export function statusesOf(standing: Standing, perks: Perks, side: 'bard' | 'foe'): Record<string, string> {
  const { earworm, jest, fury, warmth, poise, hype, ringing, spread, cheer } = standing;
  if (side === 'bard') {
    const thorns = standing.thorns + perks.thorns;
    return {
      ...(warmth > 0 && { warmth: `Attacks +${warmth}` }),
      ...(poise > 0 && { poise: `Defense +${poise}` }),
      ...(hype > 0 && { hype: `Hype +${hypeText(hype)}` }),
      ...(thorns > 0 && { thorns: `Thorns ${thorns}` }),
      ...(cheer > 0 && { cheer: `Cheer +${cheer}` }),
    };
  }
  return {
    ...(earworm + spread > 0 && { earworm: `Earworm ${earworm}${spread > 0 ? `+${spread}` : ''}` }),
    ...(ringing > 0 && { ringing: `Ringing ${ringing}` }),
    ...(jest > 0 && { jest: `Jest -${jest}` }),
    ...(fury > 0 && { fury: `Fury +${fury}` }),
    ...(fury < 0 && { drowsy: `Drowsy ${fury}` }),
  };
}
