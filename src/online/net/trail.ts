// A list of tiles that lie close together, such as those of a swing or a warning. In a brawl these are a third of all that is sent.
// It is written as its length, its first tile, and one byte for the way to each of the others.
import { samePoint, type Point } from '../../core/grid.ts';
import type { Reader, Writer } from './bytes.ts';
import { hasKeys, type Parts } from './shadow.ts';

const KEYS = ['x', 'y'];
/** A byte holds a way of −8 to 7 tiles along each axis. */
const [SPAN, HALF] = [16, 8];

const isWhole = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isNear = (from: number, to: number): boolean => to - from >= -HALF && to - from < HALF;

function isTile(part: unknown): part is Point {
  const tile = part as Parts | null | undefined;
  return isWhole(tile?.x) && isWhole(tile?.y) && hasKeys(tile!, KEYS);
}

export function isTrail(list: readonly unknown[]): list is readonly Point[] {
  for (let at = 0; at < list.length; at++) {
    const [part, last] = [list[at], list[Math.max(0, at - 1)] as Point];
    if (!isTile(part) || !isNear(last.x, part.x) || !isNear(last.y, part.y)) return false;
  }
  return list.length > 0;
}

export function isSameTrail(old: unknown, trail: readonly Point[]): boolean {
  if (!Array.isArray(old) || old.length !== trail.length) return false;
  return trail.every((tile, at) => isTile(old[at]) && samePoint(old[at], tile));
}

export function writeTrail(out: Writer, trail: readonly Point[]): void {
  out.whole(trail.length);
  out.whole(trail[0]!.x);
  out.whole(trail[0]!.y);
  for (let at = 1; at < trail.length; at++) {
    const [from, to] = [trail[at - 1]!, trail[at]!];
    out.byte((to.x - from.x + HALF) * SPAN + to.y - from.y + HALF);
  }
}

/** Its length has been read already. */
export function readTrail(from: Reader, length: number): Point[] {
  const trail = [{ x: from.whole(), y: from.whole() }];
  while (trail.length < length) {
    const [{ x, y }, way] = [trail.at(-1)!, from.byte()];
    trail.push({ x: x + Math.floor(way / SPAN) - HALF, y: y + (way % SPAN) - HALF });
  }
  return trail;
}
