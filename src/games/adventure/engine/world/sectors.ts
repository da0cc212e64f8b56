import type { Point, Size } from '../../../../core/grid.ts';

const SIDE = 8;

/** Finds what is near a point without looking at all that exists. */
export class Sectors<T extends Point & { id: number }> {
  private readonly columns: number;
  private readonly rows: number;
  private readonly buckets: (T[] | undefined)[];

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
  }

  remove(thing: T): void {
    const bucket = this.buckets[this.sectorOf(thing)]!;
    bucket.splice(bucket.indexOf(thing), 1);
  }

  /** All that is in the square reaching this far from a point. */
  within(centre: Point, reach: number): T[] {
    return this.gather(centre, reach, reach);
  }

  /** All that is in the sectors which that square touches. With a reach of whole sectors, it is the same across a sector. */
  around(centre: Point, sectors: number): T[] {
    return this.gather(centre, sectors * SIDE, Infinity);
  }

  private gather({ x, y }: Point, reach: number, limit: number): T[] {
    const found: T[] = [];
    const lastRow = Math.min(this.rows - 1, Math.floor((y + reach) / SIDE));
    const lastColumn = Math.min(this.columns - 1, Math.floor((x + reach) / SIDE));
    for (let row = Math.max(0, Math.floor((y - reach) / SIDE)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor((x - reach) / SIDE)); column <= lastColumn; column++) {
        const bucket = this.buckets[row * this.columns + column];
        if (!bucket) continue;
        for (const thing of bucket)
          if (Math.abs(thing.x - x) <= limit && Math.abs(thing.y - y) <= limit) found.push(thing);
      }
    }
    return found;
  }
}
