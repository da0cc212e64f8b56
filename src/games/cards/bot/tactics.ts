import { FOES } from '../content/foes.ts';
import { PLAIN_HYPE } from '../rules/band.ts';
import type { Tune, Voice } from '../rules/card.ts';
import { seatsOf } from '../rules/gig.ts';
import { perform } from '../rules/perform.ts';
import { shapeOf } from '../rules/tune.ts';
import type { Situation, Turn } from '../rules/turn.ts';
import type { CardsView, FightView } from '../rules/view.ts';

/** What a player expects of the turns to come. */
export interface Outlook {
  /** The damage of a usual turn. */
  readonly pace: number;
  /** By note, the chance of holding it next turn. */
  readonly openings: readonly number[];
  readonly floorsLeft: number;
}

export type Judge = (turn: Turn, outlook: Outlook) => number;

const DECISIVE = 10_000;

export function paceOf({ biggestTurn }: Pick<CardsView, 'biggestTurn'>): number {
  return Math.max(18, 0.55 * biggestTurn);
}

/** What a turn's result is worth, in points of health. */
export const worthOf: Judge = (turn, { pace, openings, floorsLeft }) => {
  const { now, situation, lured, tune, perks } = turn;
  // A turn that is saved is an attack that is never made.
  const perTurn = 0.95 * now.foeAttack;
  const perDamage = perTurn / pace;
  const perPower = (perDamage * turn.openingHype) / PLAIN_HYPE;
  let kept = now.health - 0.8 * Math.max(0, 18 - now.health) + 0.2 * now.coins;
  for (const { musician } of situation.band) if (musician.growth?.on(turn)) kept += 0.4 * floorsLeft;
  if (now.foeHealth === 0) return kept;

  const turnsLeft = Math.min(5, now.foeHealth / pace);
  const keepsGroove = now.freeOpening ? 1 : (openings[now.lastNotes[now.lastNotes.length - 1] ?? 0] ?? 0);
  const nextTurn =
    (perPower + 0.6) * (keepsGroove * Math.min(now.groove + 1, perks.grooveLimit) + 1.3 * now.cheer) +
    perPower * now.ringing +
    0.07 * perTurn * (now.extraDraw + (turn.keepsPlayed ? 3 : 0) + (turn.keepsUnplayed ? 1.5 : 0)) +
    0.8 * (now.jest + Math.min(now.block, 2 * now.foeAttack));
  const everyTurn =
    perPower * (turn.stings * (now.earworm + (now.spread * (turnsLeft + 1)) / 2) + 2 * now.warmth + 1.3 * now.thorns) +
    (perTurn * now.hype) / (PLAIN_HYPE + now.hype / 2 + 2 * situation.band.length) +
    now.poise -
    0.8 * now.fury -
    (lured < 0 ? 0 : (tune[lured]?.power ?? 0) / 8);
  return (
    kept - perDamage * (now.foeHealth + now.foeBlock / 2) + Math.min(1, turnsLeft) * nextTurn + turnsLeft * everyTurn
  );
};

/** The same in a real fight, where winning and losing outweigh all else. */
export const worthInFight: Judge = (turn, outlook) =>
  worthOf(turn, outlook) + (turn.now.health === 0 ? -DECISIVE : turn.now.foeHealth === 0 ? DECISIVE : 0);

function openingsOf({ draw, discard, hand }: FightView): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  const isSure = draw.length <= 5;
  for (const { note } of draw) counts[note]! += isSure ? 1 : 5 / draw.length;
  const rest = [...discard, ...hand];
  if (isSure) for (const { note } of rest) counts[note]! += (5 - draw.length) / rest.length;
  return counts.map((count) => Math.min(1, count));
}

/** The fight, from what its view shows. */
export function readTable(view: CardsView, fight: FightView): [Situation, Outlook] {
  const { standing, intent, foe, hand } = fight;
  return [
    { standing, perks: view.perks, band: seatsOf(view.band), foe: FOES.get(foe), intent, handSize: hand.length },
    { pace: paceOf(view), openings: openingsOf(fight), floorsLeft: view.foes.length - view.floor },
  ];
}

const likesRoom = ({ kind }: Voice): boolean => kind.boost?.keywords?.includes('rest') ?? false;

/**
 * The tunes worth trying. With `isHasty`, those are each that has a shape or keeps the Groove, one order of any other
 * three cards, and short tunes only for a card or a musician that may like the room.
 */
function forEachTune(
  hand: readonly Voice[],
  { standing, band }: Situation,
  isHasty: boolean,
  visit: (tune: Tune) => void,
): void {
  const lastNote = standing.lastNotes.at(-1);
  const hasSoloist = band.some(({ musician }) => musician.keywords?.includes('rest'));
  const triesShort = !isHasty || hasSoloist || hand.length < 3;
  for (const first of hand) {
    const isSpecial = !isHasty || first.note === lastNote || first.legato;
    if (triesShort || likesRoom(first)) visit([first, undefined, undefined]);
    for (const second of hand) {
      if (second === first) continue;
      if (triesShort || likesRoom(first)) visit([first, second, undefined]);
      if (hasSoloist) visit([first, undefined, second]);
      if (hasSoloist) visit([undefined, first, second]);
      for (const third of hand) {
        if (third === first || third === second) continue;
        const isPlainOrder = first.id < second.id && second.id < third.id;
        const isWild = first.kind.wild === true || second.kind.wild === true || third.kind.wild === true;
        if (isSpecial || isPlainOrder || isWild || shapeOf(first.note, second.note, third.note))
          visit([first, second, third]);
      }
    }
  }
}

/**
 * The best single turn with a hand, and its worth, among the tunes that hold `must` if it is given.
 * A rehearsal, which needs thousands, searches hastily.
 */
export function bestTurn(
  situation: Situation,
  hand: readonly Voice[],
  outlook: Outlook,
  judge: Judge,
  must?: Voice,
): [Turn, number] {
  let best: Turn | undefined;
  let most = -Infinity;
  forEachTune(hand, situation, judge !== worthInFight, (tune) => {
    if (must && !tune.includes(must)) return;
    const turn = perform(situation, tune);
    const worth = judge(turn, outlook);
    if (worth <= most) return;
    best = turn;
    most = worth;
  });
  return [best ?? perform(situation, [undefined, undefined, undefined]), most];
}
