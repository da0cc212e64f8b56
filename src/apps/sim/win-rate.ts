export interface WinRate {
  readonly won: number;
  readonly runs: number;
  /** From 0 to 1. With 95% confidence, the true rate lies from `low` to `high`. */
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** Of a normal distribution, for 95%. */
const Z = 1.96;

/** The margin is Wilson's, which holds for few runs and for rates near 0 or 1. */
export function winRateOf(won: number, runs: number): WinRate {
  const middle = (won + (Z * Z) / 2) / (runs + Z * Z);
  const margin = (Z * Math.sqrt((won * (runs - won)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return { won, runs, rate: won / runs, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

export function describeWinRate({ won, runs, rate, low, high }: WinRate): string {
  const percent = (share: number): number => Math.round(100 * share);
  return `Won ${won} of ${runs}. That is ${percent(rate)}%, and likely from ${percent(low)}% to ${percent(high)}%.`;
}
