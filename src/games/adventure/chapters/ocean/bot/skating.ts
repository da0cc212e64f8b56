import { explore } from '../../../../../core/explore.ts';
import { DIRECTIONS, ahead, samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import type { Situation, Tactic } from '../../../bot/tactic.ts';

/** It works a way over ice out this far from where it stands. */
const RINK = 24;
const MOST_STOPS = 400;

/** Each tile that it can come to rest on, fewest moves first, with the first step toward it. */
function stopsOf({ view, chart }: Situation): { at: Point; first: Point }[] {
  const { hero, actors } = view;
  // A pet gives way.
  const others = actors.filter(({ id, role, side }) => id !== hero.id && (role === 'hero' || side !== 'heroes'));
  const isFree = (at: Point): boolean => chart.isOpen(at) && !others.some((actor) => samePoint(actor, at));
  function* movesFrom(from: Point): Generator<[Point, Point]> {
    for (const direction of DIRECTIONS) {
      const next = ahead(from, direction);
      if (!isFree(next)) continue;
      let at = next;
      while (chart.isSlippery(at) && isFree(ahead(at, direction))) at = ahead(at, direction);
      if (stepsBetween(at, hero) <= RINK) yield [next, at];
    }
  }
  const stops = explore({ keyOf: (at) => chart.tileOf(at), movesFrom }, hero as Point, MOST_STOPS);
  return Array.from(stops, ({ state, moves }) => ({ at: state, first: moves[0] ?? hero }));
}

/** Works out the slides that end beside a goal on ice, and otherwise those that lead off the ice. */
export function skating(): Tactic {
  return {
    after(situation) {
      const { view, chart } = situation;
      const { hero, goal } = view;
      const { target } = goal;
      if (!target || stepsBetween(hero, target) <= 1) return undefined;
      const isOnRink = stepsBetween(hero, target) <= RINK / 2 && chart.isSlippery(target);
      if (!isOnRink && !chart.isSlippery(hero)) return undefined;
      const stops = stopsOf(situation).slice(1);
      const ashore = stops.filter(({ at }) => !chart.isSlippery(at));
      const stop =
        stops.find(({ at }) => stepsBetween(at, target) <= 1) ?? (chart.isSlippery(hero) ? ashore[0] : undefined);
      return stop && { path: [stop.first] };
    },
  };
}
