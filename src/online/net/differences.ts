import type { Parts } from './shadow.ts';

/** One field that is not as it was, with its place among its record's fields. */
export interface Difference {
  readonly index: number;
  readonly old: unknown;
  readonly next: unknown;
}

interface Known {
  readonly old: object;
  readonly differences?: readonly Difference[];
  readonly other?: Known;
}

/** Nothing, unless both are frozen records with the same keys. */
function compare(old: Parts, next: Parts): Difference[] | undefined {
  if (Array.isArray(old) || Array.isArray(next) || !Object.isFrozen(next)) return undefined;
  const keys = Object.keys(old);
  const parts = Object.values(old);
  const differences: Difference[] = [];
  let index = 0;
  for (const key in next) {
    if (key !== keys[index]) return undefined;
    if (!Object.is(next[key], parts[index])) differences.push({ index, old: parts[index], next: next[key] });
    index++;
  }
  return index === keys.length ? differences : undefined;
}

/** What has changed between frozen records. All the players of a room see the same ones, so each pair is compared once. */
export class Differences {
  private known = new Map<object, Known>();

  between(old: object, next: object): readonly Difference[] | undefined {
    const first = this.known.get(next);
    for (let known = first; known; known = known.other) if (known.old === old) return known.differences;
    const differences = compare(old as Parts, next as Parts);
    if (differences) this.known.set(next, { old, differences, other: first });
    return differences;
  }

  /** For whoever has just made `next` out of `old`, and so knows how they differ. */
  note(old: object, next: object, differences: readonly Difference[]): void {
    this.known.set(next, { old, differences, other: undefined });
  }

  /**
   * Call it after each round of frames, or it keeps every record alive. A map that is cleared points from its old table
   * to its new one, so the records of every round would outlive the quick collections of garbage. Hence a new map.
   */
  forget(): void {
    if (this.known.size > 0) this.known = new Map();
  }
}
