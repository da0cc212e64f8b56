import { stepsBetween, type Point } from '../../../../core/grid.ts';
import { search } from '../../../../core/path.ts';
import { bears } from '../terrain/footing.ts';
import type { Draft } from './draft.ts';
import type { Landscape } from './landscape.ts';

function isSea({ draft, country }: Landscape, x: number, y: number): boolean {
  return draft.groundAt(x, y).id === country.waters.sea;
}

function needsBridge({ draft, country }: Landscape, x: number, y: number): boolean {
  return draft.groundAt(x, y).footing === 'water' || !!country.roads.spans?.includes(draft.groundAt(x, y).id);
}

/** No way crosses ground that bears no hero, unless the country bridges it. */
function isGulf(land: Landscape, x: number, y: number): boolean {
  return (
    !bears(land.draft.gait, land.draft.groundAt(x, y), land.draft.content.scenery.all[0]!) && !needsBridge(land, x, y)
  );
}

/** A river winds from a point to the sea, through the low ground and round all that is kept. */
export function runRiver(draft: Draft, land: Landscape, from: Point): void {
  const isNearKept = (x: number, y: number): boolean =>
    draft.isKept(x - 3, y - 3) ||
    draft.isKept(x + 3, y - 3) ||
    draft.isKept(x - 3, y + 3) ||
    draft.isKept(x + 3, y + 3);
  const course = search({
    size: draft,
    from,
    cost: (x, y) =>
      draft.isKept(x, y) || isNearKept(x, y) ? 60 : 6 + 5.5 * land.grain(x, y) + 2 * Math.max(0, land.height(x, y)),
    isGoal: (x, y) => isSea(land, x, y),
    estimate: (x, y) => 2.5 * land.inland(x, y),
  });
  for (const { x, y } of course ?? []) {
    const width = land.grain(y, x) > 0.2 ? 3 : 2;
    draft.each({ x: x - 1, y: y - 1, width, height: width }, (atX, atY) => {
      if (!isSea(land, atX, atY)) draft.paint(atX, atY, land.country.waters.water);
    });
  }
}

/** The cheapest way for a road or trail. It prefers roads, then open ground, and crosses nothing solid that is kept. */
function survey(
  draft: Draft,
  land: Landscape,
  from: Point,
  isGoal: (x: number, y: number) => boolean,
  to?: Point,
): Point[] {
  const cost = (x: number, y: number): number => {
    const ground = draft.groundAt(x, y);
    const { solid, opaque } = draft.sceneryAt(x, y);
    if (isGulf(land, x, y) || (solid && draft.isKept(x, y))) return Infinity;
    if (ground.toll < 100) return 1.5;
    if (draft.isKept(x, y)) return 40;
    return (
      (ground.footing !== 'land' || needsBridge(land, x, y) ? 22 : opaque ? 18 : solid ? 7 : 4) + 2 * land.grain(x, y)
    );
  };
  return search({ size: draft, from, cost, isGoal, estimate: to && ((x, y) => 3 * stepsBetween({ x, y }, to)) }) ?? [];
}

/** A road two tiles wide, with bridges. Returns its course. */
export function buildRoad(draft: Draft, land: Landscape, from: Point, to: Point): Point[] {
  const course = survey(draft, land, from, (x, y) => x === to.x && y === to.y, to);
  const { ground, bridge } = land.country.roads;
  for (const step of course) {
    draft.each({ ...step, width: 2, height: 2 }, (x, y) => {
      if (needsBridge(land, x, y) || draft.groundAt(x, y).id === bridge) draft.paint(x, y, bridge);
      else if (draft.groundAt(x, y).footing === 'land') draft.paint(x, y, ground);
    });
  }
  return course;
}

/** Cuts a trail to each point that a hero could not get to, then fills in every pocket that is left. */
export function connect(draft: Draft, land: Landscape, start: Point, points: readonly Point[]): void {
  let reached = draft.reachableFrom(start);
  for (const point of points) {
    if (reached[point.y * draft.width + point.x]) continue;
    for (const { x, y } of survey(draft, land, point, (atX, atY) => reached[atY * draft.width + atX] === 1)) {
      const { id } = draft.groundAt(x, y);
      draft.paint(x, y, land.country.roads.spans?.includes(id) ? land.country.roads.bridge : id);
    }
    reached = draft.reachableFrom(start);
  }
  draft.each({ x: 0, y: 0, width: draft.width, height: draft.height }, (x, y) => {
    if (!reached[y * draft.width + x] && draft.isPassable(x, y)) land.country.fill(x, y);
  });
}
