import type { Point } from '../../../../core/grid.ts';

/** A charm visits the eight tiles around its hero, clockwise from the east. */
export const ORBIT: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
  { x: 0, y: -1 },
  { x: 1, y: -1 },
];
export const TICKS_A_TILE = 4;
export const ORBIT_TICKS = ORBIT.length * TICKS_A_TILE;
