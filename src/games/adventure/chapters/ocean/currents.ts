import { OPPOSITE, stepsBetween, toward, type Direction, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { strike } from '../../engine/combat/damage.ts';
import { isReady, shove } from '../../engine/creatures/actions.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import type { Stage } from '../../engine/world/stage.ts';

/** The Gyre is a ring of current, square with round corners, that runs between the plots of the open sea. */
export const GYRE = { x: 120, y: 120, radius: 42, halfWidth: 2.5 } as const;
/** Two lanes on each side join it to the coasts: one runs north, and the other south. */
const LANES = { offset: 14, reach: 66 } as const;

/** How far a tile is from the middle of the Gyre's stream, outward. */
export function offGyre(x: number, y: number): number {
  const [dx, dy] = [(x - GYRE.x) * (x - GYRE.x), (y - GYRE.y) * (y - GYRE.y)];
  return Math.sqrt(Math.sqrt(Math.sqrt(dx * dx * dx * dx + dy * dy * dy * dy))) - GYRE.radius;
}

export function flowAt(x: number, y: number, isClockwise: boolean): Direction | undefined {
  const [dx, dy, off] = [x - GYRE.x, y - GYRE.y, offGyre(x, y)];
  if (Math.abs(off) < GYRE.halfWidth) {
    const flow = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'south' : 'north') : dy > 0 ? 'west' : 'east';
    return isClockwise ? flow : OPPOSITE[flow];
  }
  const isInLane = off > 0 && Math.abs(dy) < LANES.reach && Math.abs(Math.abs(dx) - LANES.offset) <= 1;
  return isInLane ? (dx > 0 ? 'north' : 'south') : undefined;
}

/** The middle of each side of the Gyre, from the south one on, as the current passes them. */
export function marksOfGyre(isClockwise: boolean): Point[] {
  const { x, y, radius } = GYRE;
  const side = isClockwise ? radius : -radius;
  return [
    { x, y: y + radius },
    { x: x - side, y },
    { x, y: y - radius },
    { x: x + side, y },
  ];
}

const PULL = { reach: 3, every: seconds(0.5), attack: 2 } as const;

export const whirlpool: PropKind = {
  id: 'whirlpool',
  name: 'Whirlpool',
  text: 'Drags in a boat from three tiles away, and batters it at the rim. Keep sailing.',
};

export function swirl(stage: Stage): void {
  if (stage.tick % PULL.every !== 0) return;
  for (const hero of stage.heroes) {
    const ground = stage.groundAt(hero);
    // A boat that struggles against a current is spared, or it would never get anywhere.
    if (hero.fate || !isWet(ground) || (ground.flow && !isReady(stage, hero))) continue;
    const eye = stage.props.within(hero, PULL.reach).find(({ kind }) => kind === whirlpool.id);
    if (!eye) continue;
    if (stepsBetween(hero, eye) === 1)
      strike(stage, hero, { kind: 'hazard', cause: 'a whirlpool', attack: PULL.attack });
    else if (shove(stage, hero, toward(hero, eye))) stage.cue('splash', hero);
  }
}
