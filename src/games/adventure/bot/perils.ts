// The ground that an automatic walk must not lead a player onto unawares.
import { distance, includes, stepsBetween, type Point } from '../../../core/grid.ts';
import { tilesIn } from '../engine/bosses/arena.ts';
import { SIDE, UNKNOWN, sightAt } from '../engine/hero/senses.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Situation } from './tactic.ts';

export interface Traps {
  /** Such as "a spike trap". */
  readonly name: string;
  /** Every tile that they strike now and then. */
  readonly tiles: ReadonlySet<number>;
}

/** The traps in sight that are armed, which they are while the doors of the hero's room are shut. */
export function armedTraps({ content, view, chart }: Situation): Traps | undefined {
  const { floor, around, zone } = view;
  if (!floor?.isShut) return undefined;
  const hazard = content.places.get(zone.id).floor?.theme.hazard;
  if (!hazard) return undefined;
  const isTrap = (at: Point): boolean => {
    if (sightAt(around, at) === UNKNOWN) return false;
    const index = (at.y - around.y) * SIDE + at.x - around.x;
    const terrain = [content.grounds.all[around.ground[index]!]!, content.scenery.all[around.scenery[index]!]!];
    return terrain.some(({ id }) => id === hazard.id);
  };
  const tiles = tilesIn(floor.rooms.find(({ id }) => id === floor.here)!.box)
    .filter(isTrap)
    .flatMap((at) => hazard.reach.map(({ x, y }) => chart.tileOf({ x: at.x + x, y: at.y + y })));
  return { name: hazard.cause, tiles: new Set(tiles) };
}

/** The name of the prop at a goal, if a step toward it would be under its eye. */
export function watcherOf({ content, view, chart }: Situation, goal: Point, step: Point): string | undefined {
  const prop = chart.propAt(goal);
  if (!prop) return undefined;
  const { watch = 0, name } = content.props.get(prop.kind);
  return watch > 0 && distance(prop, step) <= watch && stepsBetween(prop, view.hero) > 1 ? name : undefined;
}

/** Whether a path begins with a tile that is about to be hit, or with a stretch of traps that has one. */
export function leadsIntoBlow(
  { hero, warnings }: AdventureView,
  path: readonly Point[],
  isTrapped: (at: Point) => boolean,
): boolean {
  const isMarked = (at: Point): boolean => warnings.some(({ tiles }) => includes(tiles, at));
  // To stand still on a mark is worse than to cross others.
  if (isMarked(hero)) return false;
  const firstSafe = path.findIndex((at) => !isTrapped(at));
  return path.slice(0, firstSafe < 0 ? path.length : Math.max(1, firstSafe)).some(isMarked);
}
