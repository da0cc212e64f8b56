export interface Row {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** The most that the value should be. */
  readonly target?: number;
  /** The least, for a figure that says whether the load was as heavy as it should be. */
  readonly least?: number;
}

/** The value that this share of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** In milliseconds of the wall clock. */
export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Stops a benchmark that is not measuring what it says. */
export function insist(isSound: boolean, fault: string): void {
  if (!isSound) throw new Error(`The benchmark is unsound: ${fault}.`);
}
