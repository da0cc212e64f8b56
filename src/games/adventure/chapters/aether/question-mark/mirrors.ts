// How the Question Mark copies a step, and the shapes of what it asks.
import { OPPOSITE, STEPS, type Direction, type Point } from '../../../../../core/grid.ts';

/** A glass turns a hero's step into the step of an image. */
export type Glass = (step: Direction) => Direction;

const isAcross = (step: Direction): boolean => step === 'east' || step === 'west';
const mirror: Glass = (step) => (isAcross(step) ? OPPOSITE[step] : step);
const upsideDown: Glass = (step) => OPPOSITE[step];
const pool: Glass = (step) => (isAcross(step) ? step : OPPOSITE[step]);

/** The true Mark's glass in each phase. */
export const GLASSES: readonly Glass[] = [mirror, upsideDown, pool];

/** For each axis, -1 if a glass turns it round, and otherwise 1. */
export const flipsOf = (glass: Glass): Point => ({ x: STEPS[glass('east')].x, y: STEPS[glass('south')].y });

/** `@` is where the hero stands. One step leaves either of them. */
const HOOK = ['.###.', '#...#', '....#', '...#.', '..@..', '..#..', '.....', '..#..'];
const HOOK_AT = { x: 2, y: 4 };

/** A question mark written through a tile, upright or on its head. */
export function hookThrough({ x, y }: Point, isUpright: boolean): Point[] {
  const sign = isUpright ? 1 : -1;
  return HOOK.flatMap((row, down) =>
    Array.from(row).flatMap((mark, across) =>
      mark === '.' ? [] : { x: x + sign * (across - HOOK_AT.x), y: y + sign * (down - HOOK_AT.y) },
    ),
  );
}
