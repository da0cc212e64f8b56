export const TICKS_PER_SECOND = 30;

/** The whole number of ticks nearest to a time in seconds. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
