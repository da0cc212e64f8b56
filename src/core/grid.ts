export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Readonly<Record<Direction, Readonly<Point>>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

export const CLOCKWISE: Readonly<Record<Direction, Direction>> = {
  north: 'east',
  east: 'south',
  south: 'west',
  west: 'north',
};

export function ahead(from: Point, direction: Direction, tiles = 1): Point {
  const step = STEPS[direction];
  return { x: from.x + step.x * tiles, y: from.y + step.y * tiles };
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function includes(points: readonly Point[], at: Point): boolean {
  return points.some((point) => samePoint(point, at));
}

/** How many four-way steps lie between two points on open ground. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The thing that is the fewest steps away. Of several, the first. */
export function nearest<T extends Point>(from: Point, things: readonly T[]): T | undefined {
  let best: T | undefined;
  for (const thing of things) if (!best || stepsBetween(thing, from) < stepsBetween(best, from)) best = thing;
  return best;
}

/** Straight-line distance. Square roots are exact in every engine, unlike `Math.hypot`. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The direction that closes the larger part of the gap. */
export function toward(from: Point, to: Point): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'east' : 'west';
  return to.y < from.y ? 'north' : 'south';
}

/** The direction to a point in the same row or column. */
export function inLine(from: Point, to: Point): Direction | undefined {
  return (from.x === to.x) !== (from.y === to.y) ? toward(from, to) : undefined;
}

export function inBounds(size: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function inBox(box: Box, x: number, y: number): boolean {
  return inBounds(box, x - box.x, y - box.y);
}

export function grown(box: Box, margin: number): Box {
  return { x: box.x - margin, y: box.y - margin, width: box.width + 2 * margin, height: box.height + 2 * margin };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
