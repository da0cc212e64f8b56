// A route takes ice for ground. These are the moves that ice really allows.
import { explore } from '../../../core/explore.ts';
import { DIRECTIONS, ahead, samePoint, stepsBetween, type Point } from '../../../core/grid.ts';
import type { Situation } from './tactic.ts';

/** It works a way over ice out this far from where it stands. */
export const RINK = 24;
const MOST_STOPS = 400;

/** Each tile that it can come to rest on, fewest moves first, with the first step toward it. */
export function stopsOf({ view, chart }: Situation): { at: Point; first: Point }[] {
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
