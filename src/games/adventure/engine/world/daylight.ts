import { clamp } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';

export const DAY_TICKS = seconds(8 * 60);
const TWILIGHT = seconds(30);
export const DUSK_AT = seconds(5 * 60);
const DAWN_AT = DAY_TICKS - TWILIGHT;

export type Hour = 'day' | 'dusk' | 'night' | 'dawn' | 'dark';

export function hourOf(clock: number): Hour {
  const time = clock % DAY_TICKS;
  return time < DUSK_AT ? 'day' : time < DUSK_AT + TWILIGHT ? 'dusk' : time < DAWN_AT ? 'night' : 'dawn';
}

/** From 0 at night to 1 by day. */
export function daylightOf(clock: number): number {
  const time = clock % DAY_TICKS;
  return clamp(Math.max(DUSK_AT + TWILIGHT - time, time - DAWN_AT) / TWILIGHT, 0, 1);
}
