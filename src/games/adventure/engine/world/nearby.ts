import { distance, type Point } from '../../../../core/grid.ts';
import { search } from '../../../../core/path.ts';
import type { Landmark } from '../state/zone.ts';
import type { Gait } from '../terrain/footing.ts';
import type { Stage } from './stage.ts';

/** Passing through a wall costs this many steps, so it happens only when there is no way round. */
const THROUGH_WALL = 1000;

/** The tile nearest by wading, or by another gait, that suits, which may be the start itself. */
export function nearestTile(stage: Stage, from: Point, suits: (at: Point) => boolean, by: Gait = 'wades'): Point {
  const path = search({
    size: stage.zone,
    from,
    cost: (x, y) => (stage.isPassable({ x, y }, by) ? 1 : THROUGH_WALL),
    isGoal: (x, y) => suits({ x, y }),
  });
  return path?.at(-1) ?? { x: from.x, y: from.y };
}

export function nearestFreeTile(stage: Stage, from: Point, gait: Gait = 'walks'): Point {
  return nearestTile(stage, from, (at) => stage.isFree(at, gait));
}

export function landmark(stage: Stage, id: string): Point | undefined {
  const found = stage.zone.landmarks.find((candidate) => candidate.id === id);
  return found && { x: found.x, y: found.y };
}

/** The smallest named landmark that a point lies within. */
export function regionAt(stage: Stage, at: Point): Landmark | undefined {
  let region: Landmark | undefined;
  for (const mark of stage.zone.landmarks) {
    if (mark.radius !== undefined && distance(mark, at) <= mark.radius && mark.radius < (region?.radius ?? Infinity))
      region = mark;
  }
  return region;
}
