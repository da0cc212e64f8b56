import * as z from 'zod/mini';
import { DIRECTIONS, STEPS, ahead, toward, type Direction, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { summoned } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { looming } from '../../engine/bosses/threats.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Trial } from './mark.ts';

const eyeOf = memory({
  /** The ids of the hero that it watches, and of the last who hurt it. */
  quarry: field.number,
  striker: field.number,
  turnsAt: field.number,
  /** An index of `DIRECTIONS`. */
  facing: z._default(z.number(), 2),
});

/** How long it keeps its eye on one hero. */
const STARE_TICKS = seconds(8);

export function isBehind(at: Point, self: Point, facing: Direction): boolean {
  return (at.x - self.x) * STEPS[facing].x + (at.y - self.y) * STEPS[facing].y < 0;
}

export function quarryOf(fight: Fight): Hero | undefined {
  return fight.heroes.find(({ id }) => id === eyeOf(fight).quarry);
}

/** Every blow turns a creature round, so the way that it looks is kept apart. */
export function gazeOf(fight: Fight): Direction {
  return DIRECTIONS[eyeOf(fight).facing]!;
}

/** It turns to whoever last hurt it, or else to the next in line. */
function turn(fight: Fight): void {
  const { stage, heroes } = fight;
  const { striker, quarry } = eyeOf(fight);
  const next = heroes.find(({ id }) => id === striker) ?? heroes.find(({ id }) => id > quarry) ?? heroes[0]!;
  Object.assign(eyeOf(fight), { quarry: next.id, striker: 0, turnsAt: stage.tick + STARE_TICKS });
  stage.cue('stare', next);
}

/** It watches one hero, who can never hurt it. The others can, from behind. */
export const gaze: Trial = {
  memory: eyeOf,
  lay: turn,
  advance(fight, self) {
    const { stage } = fight;
    const isGlaring = looming(fight).some(({ tag }) => tag === 'glare');
    if (!quarryOf(fight) || (stage.tick >= eyeOf(fight).turnsAt && !isGlaring)) turn(fight);
    if (!isGlaring) eyeOf(fight).facing = DIRECTIONS.indexOf(toward(self, quarryOf(fight)!));
    self.facing = gazeOf(fight);
    return false;
  },
  admits(fight, self, { attacker }) {
    if (attacker?.role !== 'hero' || !quarryOf(fight) || attacker === quarryOf(fight)) return false;
    if (!isBehind(attacker, self, gazeOf(fight))) return false;
    eyeOf(fight).striker = attacker.id;
    return true;
  },
  aim(fight, hero) {
    const [self] = summoned(fight, fight.boss.id);
    return self && hero !== quarryOf(fight) ? ahead(self, gazeOf(fight), -1) : undefined;
  },
};
