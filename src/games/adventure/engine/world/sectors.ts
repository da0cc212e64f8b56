import type { Point, Size } from '../../../../core/grid.ts';

const SHIFT = 3;
const SIDE = 1 << SHIFT;

/** Finds what is near a point without looking at all that exists. */
export class Sectors<T extends Point & { id: number }> {
  /** Rises when anything is added or removed. Raise it too for a change that onlookers must see. */
  edits = 0;
  private readonly columns: number;
  private readonly rows: number;
  private readonly buckets: (T[] | undefined)[];
  private count = 0;

  constructor({ width, height }: Size, things: readonly T[]) {
    this.columns = Math.ceil(width / SIDE);
    this.rows = Math.ceil(height / SIDE);
    this.buckets = new Array<T[] | undefined>(this.columns * this.rows).fill(undefined);
    for (const thing of things) this.add(thing);
  }

  /** The same number for all points of one sector. */
  sectorOf({ x, y }: Point): number {
    return Math.floor(y / SIDE) * this.columns + Math.floor(x / SIDE);
  }

  sectorsBetween(a: Point, b: Point): number {
    const apart = (from: number, to: number): number => Math.abs(Math.floor(from / SIDE) - Math.floor(to / SIDE));
    return Math.max(apart(a.x, b.x), apart(a.y, b.y));
  }

  /** Buckets stay in order of id, so that a reloaded zone answers exactly as the one that was saved. */
  add(thing: T): void {
    const bucket = (this.buckets[this.sectorOf(thing)] ??= []);
    bucket.splice(bucket.findLastIndex((other) => other.id < thing.id) + 1, 0, thing);
    this.count++;
    this.edits++;
  }

  remove(thing: T): void {
    const bucket = this.buckets[this.sectorOf(thing)]!;
    bucket.splice(bucket.indexOf(thing), 1);
    this.count--;
    this.edits++;
  }

  /** All that is in the square reaching this far from a point. */
  within({ x, y }: Point, reach: number): T[] {
    const found: T[] = [];
    if (this.count === 0) return found;
    const lastRow = Math.min(this.rows - 1, (y + reach) >> SHIFT);
    const lastColumn = Math.min(this.columns - 1, (x + reach) >> SHIFT);
    for (let row = Math.max(0, (y - reach) >> SHIFT); row <= lastRow; row++) {
      for (let column = Math.max(0, (x - reach) >> SHIFT); column <= lastColumn; column++) {
        const bucket = this.buckets[row * this.columns + column];
        if (!bucket) continue;
        for (const thing of bucket)
          if (Math.abs(thing.x - x) <= reach && Math.abs(thing.y - y) <= reach) found.push(thing);
      }
    }
    return found;
  }

  /** All that is within some whole sectors of any of the centres, each once. */
  around(centres: readonly Point[], sectors: number): T[] {
    const [found, isTaken] = [new Array<T>(), new Uint8Array(this.buckets.length)];
    for (const { x, y } of centres) {
      const lastRow = Math.min(this.rows - 1, (y >> SHIFT) + sectors);
      const lastColumn = Math.min(this.columns - 1, (x >> SHIFT) + sectors);
      for (let row = Math.max(0, (y >> SHIFT) - sectors); row <= lastRow; row++) {
        for (let column = Math.max(0, (x >> SHIFT) - sectors); column <= lastColumn; column++) {
          const sector = row * this.columns + column;
          if (isTaken[sector] === 0 && this.buckets[sector]) found.push(...this.buckets[sector]);
          isTaken[sector] = 1;
        }
      }
    }
    return found;
  }
}
