import { ahead, grown, type Point } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { tilesIn } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { strike } from '../../engine/combat/damage.ts';
import type { Creature } from '../../engine/state/actor.ts';
import { handsFor, marksOf, roundOf, wipeMarks, type Trial } from './mark.ts';

const hammerOf = memory({
  /** The tick at which it is next raised, or falls. */
  at: field.number,
  /** How many heroes must stand under it. */
  need: field.number,
  shookAt: field.maybe,
});

export const HUDDLE = { pause: seconds(4), warning: seconds(3.5) } as const;
const SHOCK = 5;

/** The ring is three tiles across. */
export function isInRing(at: Point, middle: Point, margin = 0): boolean {
  return Math.max(Math.abs(at.x - middle.x), Math.abs(at.y - middle.y)) <= 1 + margin;
}

function raiseHammer(fight: Fight, self: Creature): void {
  const { stage, bout, random } = fight;
  const spots = tilesIn(grown(bout.box, -2)).filter((at) => isInRing(at, self, 3) && !isInRing(at, self, 1));
  marksOf(fight).ring = [pick(random, spots)];
  hammerOf(fight).at = stage.tick + HUDDLE.warning;
  // Nothing else is thrown while the party gathers.
  roundOf(fight).attackAt = hammerOf(fight).at + seconds(0.3);
  stage.cue('ratchet', ahead(self, 'north'));
}

/** A hammer falls on a ring. Enough heroes under it throw it back, and too few let it shake the whole floor. */
export const huddle: Trial = {
  memory: hammerOf,
  lay(fight) {
    hammerOf(fight).at = fight.stage.tick + HUDDLE.pause;
  },
  advance(fight, self) {
    const { stage, heroes, boss } = fight;
    const [ring] = marksOf(fight).ring;
    hammerOf(fight).need = handsFor(fight);
    if (stage.tick < hammerOf(fight).at) return false;
    if (!ring) {
      raiseHammer(fight, self);
      return false;
    }
    const isCaught = heroes.filter((hero) => isInRing(hero, ring)).length >= handsFor(fight);
    stage.cue(isCaught ? 'gong' : 'blast', ring);
    if (isCaught) return true;
    for (const hero of heroes) strike(stage, hero, { kind: 'hazard', cause: `the ${boss.name}`, attack: SHOCK });
    wipeMarks(fight);
    Object.assign(hammerOf(fight), { at: stage.tick + HUDDLE.pause, shookAt: stage.tick });
    return false;
  },
  aim: (fight) => marksOf(fight).ring[0],
};
