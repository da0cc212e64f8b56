import { ahead, type Direction, type Point } from '../../../../core/grid.ts';
import type { Ground } from '../terrain/kind.ts';

/** How a dodge treats a tile: it can end there and go on, must end there, can only pass over it, or is stopped. */
export type Footing = 'open' | 'last' | 'foe' | 'shut';

/** What terrain and a prop make of a tile. Ice, currents and whatever happens underfoot end a dodge, so none is skipped. */
export function footingOn(ground: Ground, hasProp: boolean): Footing {
  return hasProp || ground.slippery === true || ground.flow !== undefined ? 'last' : 'open';
}

/** Where a dodge ends. The rules and an online player's prediction both ask this. */
export function landingOf(from: Point, direction: Direction, tiles: number, footingAt: (at: Point) => Footing): Point {
  let landing = { x: from.x, y: from.y };
  for (let steps = 1; steps <= tiles; steps++) {
    const at = ahead(from, direction, steps);
    const footing = footingAt(at);
    if (footing === 'shut') break;
    if (footing !== 'foe') landing = at;
    if (footing === 'last') break;
  }
  return landing;
}
