import { DIRECTIONS, STEPS, ahead, toward, type Direction, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { summoned } from '../../engine/bosses/fight.ts';
import { looming } from '../../engine/bosses/threats.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Trial } from './mark.ts';

/** How long it keeps its eye on one hero. */
const STARE_TICKS = seconds(8);

export function isBehind(at: Point, self: Point, facing: Direction): boolean {
  return (at.x - self.x) * STEPS[facing].x + (at.y - self.y) * STEPS[facing].y < 0;
}

export function quarryOf({ heroes, bout }: Fight): Hero | undefined {
  return heroes.find(({ id }) => id === bout.numbers.quarry);
}

/** Every blow turns a creature round, so the way that it looks is kept apart. */
export function gazeOf({ bout }: Fight): Direction {
  return DIRECTIONS[bout.numbers.facing ?? 2]!;
}

/** It turns to whoever last hurt it, or else to the next in line. */
function turn(fight: Fight): void {
  const { stage, bout, heroes } = fight;
  const { striker, quarry = 0 } = bout.numbers;
  const next = heroes.find(({ id }) => id === striker) ?? heroes.find(({ id }) => id > quarry) ?? heroes[0]!;
  Object.assign(bout.numbers, { quarry: next.id, striker: 0, turnsAt: stage.tick + STARE_TICKS });
  stage.cue('stare', next);
}

/** It watches one hero, who can never hurt it. The others can, from behind. */
export const gaze: Trial = {
  lay: turn,
  advance(fight, self) {
    const { stage, bout } = fight;
    const isGlaring = looming(fight).some(({ tag }) => tag === 'glare');
    if (!quarryOf(fight) || (stage.tick >= bout.numbers.turnsAt! && !isGlaring)) turn(fight);
    if (!isGlaring) bout.numbers.facing = DIRECTIONS.indexOf(toward(self, quarryOf(fight)!));
    self.facing = gazeOf(fight);
    return false;
  },
  admits(fight, self, { attacker }) {
    if (attacker?.role !== 'hero' || !quarryOf(fight) || attacker === quarryOf(fight)) return false;
    if (!isBehind(attacker, self, gazeOf(fight))) return false;
    fight.bout.numbers.striker = attacker.id;
    return true;
  },
  aim(fight, hero) {
    const [self] = summoned(fight, fight.boss.id);
    return self && hero !== quarryOf(fight) ? ahead(self, gazeOf(fight), -1) : undefined;
  },
};
