import { ahead, grown, type Point } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { tilesIn } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { strike } from '../../engine/combat/damage.ts';
import type { Creature } from '../../engine/state/actor.ts';
import { handsFor, type Trial } from './mark.ts';

export const HUDDLE = { pause: seconds(4), warning: seconds(3.5) } as const;
const SHOCK = 5;

/** The ring is three tiles across. */
export function isInRing(at: Point, middle: Point, margin = 0): boolean {
  return Math.max(Math.abs(at.x - middle.x), Math.abs(at.y - middle.y)) <= 1 + margin;
}

function raiseHammer(fight: Fight, self: Creature): void {
  const { stage, bout, random } = fight;
  const spots = tilesIn(grown(bout.box, -2)).filter((at) => isInRing(at, self, 3) && !isInRing(at, self, 1));
  bout.points.ring = [pick(random, spots)];
  bout.numbers.at = stage.tick + HUDDLE.warning;
  // Nothing else is thrown while the party gathers.
  bout.numbers.attackAt = bout.numbers.at + seconds(0.3);
  stage.cue('ratchet', ahead(self, 'north'));
}

/** A hammer falls on a ring. Enough heroes under it throw it back, and too few let it shake the whole floor. */
export const huddle: Trial = {
  lay({ stage, bout }) {
    bout.numbers.at = stage.tick + HUDDLE.pause;
  },
  advance(fight, self) {
    const { stage, bout, heroes, boss } = fight;
    const [ring] = bout.points.ring ?? [];
    bout.numbers.need = handsFor(fight);
    if (stage.tick < bout.numbers.at!) return false;
    if (!ring) {
      raiseHammer(fight, self);
      return false;
    }
    const isCaught = heroes.filter((hero) => isInRing(hero, ring)).length >= handsFor(fight);
    stage.cue(isCaught ? 'gong' : 'blast', ring);
    if (isCaught) return true;
    for (const hero of heroes) strike(stage, hero, { kind: 'hazard', cause: `the ${boss.name}`, attack: SHOCK });
    bout.points = {};
    Object.assign(bout.numbers, { at: stage.tick + HUDDLE.pause, shookAt: stage.tick });
    return false;
  },
  aim: ({ bout }) => bout.points.ring?.[0],
};
