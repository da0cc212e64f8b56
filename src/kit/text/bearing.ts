import type { Point } from '../../core/grid.ts';

/** The steps from one tile to another, such as "3 north, 1 east". */
export function bearing(from: Point, to: Point): string {
  const leg = (steps: number, forth: string, back: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps > 0 ? forth : back}`];
  return [...leg(to.y - from.y, 'south', 'north'), ...leg(to.x - from.x, 'east', 'west')].join(', ') || 'here';
}
