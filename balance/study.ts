/** A measured figure, with the range that it should lie in if it has one. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit?: string;
  readonly least?: number;
  readonly most?: number;
}

export interface Section {
  readonly title: string;
  readonly figures: readonly Figure[];
}

/** Lines over named steps, such as floors or places. A step that a line lacks is `NaN`. */
export interface Chart {
  readonly title: string;
  readonly steps: readonly string[];
  readonly lines: Readonly<Record<string, readonly number[]>>;
  /** The range that the lines should keep to. */
  readonly band?: readonly [least: number, most: number];
}

export interface Report {
  readonly sections: readonly Section[];
  readonly charts: readonly Chart[];
}

/** How one game's balance is measured. Jobs are played in worker threads, so they and their results are plain data. */
export interface Study<Job = unknown, Result = unknown> {
  /** How many seeds it takes by default. */
  readonly seeds: number;
  jobs(seeds: readonly string[]): Job[];
  play(job: Job): Result;
  report(played: readonly { readonly job: Job; readonly result: Result }[]): Report;
}

export function isMiss({ value, least, most }: Figure): boolean {
  return (least !== undefined && !(value >= least)) || (most !== undefined && !(value <= most));
}

/** A figure as the cells of a table: its name, its value, its range, and whether it misses. */
export function cellsOf(figure: Figure): string[] {
  const { name, value, unit = '', least, most } = figure;
  const bounds = [least !== undefined && `at least ${least}`, most !== undefined && `at most ${most}`];
  return [
    name,
    `${Number(value.toPrecision(3))}${unit}`,
    bounds.filter(Boolean).join(', '),
    isMiss(figure) ? 'MISS' : '',
  ];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The share of some things that pass a test, in percent. */
export function percent<T>(things: readonly T[], passes: (thing: T) => boolean): number {
  return (100 * things.filter(passes).length) / things.length;
}
