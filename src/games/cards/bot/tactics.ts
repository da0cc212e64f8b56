import { FOES } from '../content/foes.ts';
import type { Tune, Voice } from '../rules/card.ts';
import { perform } from '../rules/perform.ts';
import { shapeOf } from '../rules/tune.ts';
import type { Situation, Turn } from '../rules/turn.ts';
import type { CardsView, FightView } from '../rules/view.ts';
import { voiceOf } from '../rules/voice.ts';

const DECISIVE = 10_000;

/** What a turn's result is worth, in points of damage. `openings` is the chance of next holding each note. */
export function worthOf({ now, situation, lured, tune }: Turn, openings: readonly number[]): number {
  if (now.health === 0) return -DECISIVE - now.foeHealth;
  if (now.foeHealth === 0) return DECISIVE + now.health;
  const turnsLeft = Math.min(6, now.foeHealth / (16 + situation.standing.foeAttack / 2));
  const goesOn = Math.min(1, turnsLeft);
  const keepsGroove = now.freeOpening ? 1 : (openings[now.lastNotes[now.lastNotes.length - 1] ?? 0] ?? 0);
  const nextTurn =
    1.8 * keepsGroove * Math.min(now.groove + 1, situation.perks.grooveLimit) +
    2.2 * now.cheer +
    1.2 * now.extraDraw +
    now.jest +
    now.block;
  const everyTurn = now.earworm + 2 * now.warmth - now.fury - (tune[lured]?.power ?? 0) / 6;
  // The last points of health are worth the most.
  const life = 1.3 * now.health - Math.max(0, 18 - now.health);
  return life - now.foeHealth - now.foeBlock / 2 + goesOn * nextTurn + turnsLeft * everyTurn;
}

function openingsOf({ draw, discard, hand }: FightView): number[] {
  const counts = [0, 0, 0, 0, 0, 0];
  const isSure = draw.length <= 5;
  for (const { note } of draw) counts[note]! += isSure ? 1 : 5 / draw.length;
  const rest = [...discard, ...hand];
  if (isSure) for (const { note } of rest) counts[note]! += (5 - draw.length) / rest.length;
  return counts.map((count) => Math.min(1, count));
}

/**
 * The tunes worth trying: each that has a shape or keeps the Groove, and one order of any other three cards.
 * Short tunes are for a small hand, or for a card that may like the room.
 */
function forEachTune(hand: readonly Voice[], lastNote: number | undefined, visit: (tune: Tune) => void): void {
  for (const first of hand) {
    const keepsGroove = first.note === lastNote || first.legato;
    const mayBeShort = hand.length < 3 || first.kind.boost !== undefined;
    if (mayBeShort) visit([first, undefined, undefined]);
    for (const second of hand) {
      if (second === first) continue;
      if (hand.length < 3) visit([first, second, undefined]);
      for (const third of hand) {
        if (third === first || third === second) continue;
        const isPlainOrder = first.id < second.id && second.id < third.id;
        if (keepsGroove || isPlainOrder || shapeOf(first.note, second.note, third.note)) visit([first, second, third]);
      }
    }
  }
}

/** The card ids of the best single turn, by slot. It knows what the view shows, and looks no further ahead. */
export function bestTune({ perks }: CardsView, fight: FightView): (number | null)[] {
  const situation: Situation = { standing: fight.standing, perks, foe: FOES.get(fight.foe), intent: fight.intent };
  const openings = openingsOf(fight);
  let best: Tune = [undefined, undefined, undefined];
  let most = -Infinity;
  forEachTune(fight.hand.map(voiceOf), fight.standing.lastNotes.at(-1), (tune) => {
    const worth = worthOf(perform(situation, tune), openings);
    if (worth > most) [best, most] = [tune, worth];
  });
  return best.map((voice) => voice?.id ?? null);
}
