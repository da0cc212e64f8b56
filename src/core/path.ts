import { stepsBetween, type Direction, type Point, type Size } from './grid.ts';

export interface Search {
  readonly size: Size;
  readonly from: Point;
  /** The cost of entering a tile by a step in some direction, or `Infinity` where it cannot be entered. */
  readonly cost: (x: number, y: number, direction: Direction) => number;
  readonly isGoal: (x: number, y: number) => boolean;
  /** A guess at the cost still to pay. Without one, the search spreads evenly and finds the nearest goal. */
  readonly estimate?: (x: number, y: number) => number;
  /** Gives up after looking at this many tiles. */
  readonly limit?: number;
}

/** A binary heap of tile indexes, cheapest first. */
class Frontier {
  length = 0;
  private readonly tiles: number[] = [];
  private readonly ranks: number[] = [];

  push(tile: number, rank: number): void {
    let at = this.length++;
    for (let parent; at > 0 && this.ranks[(parent = (at - 1) >> 1)]! >= rank; at = parent) this.move(parent, at);
    this.tiles[at] = tile;
    this.ranks[at] = rank;
  }

  pop(): number {
    const first = this.tiles[0]!;
    const last = --this.length;
    let at = 0;
    for (let child; (child = 2 * at + 1) < last; at = child) {
      if (child + 1 < last && this.ranks[child + 1]! < this.ranks[child]!) child++;
      if (this.ranks[child]! >= this.ranks[last]!) break;
      this.move(child, at);
    }
    this.move(last, at);
    return first;
  }

  private move(from: number, to: number): void {
    this.tiles[to] = this.tiles[from]!;
    this.ranks[to] = this.ranks[from]!;
  }
}

// Searches share their working memory. A tile's mark says which search last wrote it, so nothing is ever cleared.
const frontier = new Frontier();
let marks = new Uint32Array(0);
let spent = new Float32Array(0);
let cameFrom = new Int32Array(0);
let lastMark = 0;
const SIDES: readonly Direction[] = ['east', 'west', 'south', 'north'];

/** The four-way path to a goal, without its start. It is empty if the start is a goal. */
export function search({ size, from, cost, isGoal, estimate, limit = Infinity }: Search): Point[] | undefined {
  const { width, height } = size;
  if (marks.length < width * height || lastMark > 0xfffffff0) {
    marks = new Uint32Array(width * height);
    spent = new Float32Array(width * height);
    cameFrom = new Int32Array(width * height);
    lastMark = 0;
  }
  const open = ++lastMark;
  const closed = ++lastMark;
  const start = from.y * width + from.x;
  frontier.length = 0;
  frontier.push(start, 0);
  spent[start] = 0;

  for (let looked = 0; frontier.length > 0 && looked < limit;) {
    const tile = frontier.pop();
    if (marks[tile] === closed) continue;
    marks[tile] = closed;
    looked++;
    const x = tile % width;
    const y = (tile - x) / width;
    if (isGoal(x, y)) return retrace(tile, start, width);
    for (let side = 0; side < 4; side++) {
      const nextX = side === 0 ? x + 1 : side === 1 ? x - 1 : x;
      const nextY = side === 2 ? y + 1 : side === 3 ? y - 1 : y;
      const next = nextY * width + nextX;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height || marks[next] === closed) continue;
      const total = spent[tile]! + cost(nextX, nextY, SIDES[side]!);
      if (total === Infinity || (marks[next] === open && total >= spent[next]!)) continue;
      marks[next] = open;
      spent[next] = total;
      cameFrom[next] = tile;
      frontier.push(next, total + (estimate?.(nextX, nextY) ?? 0));
    }
  }
  return undefined;
}

function retrace(end: number, start: number, width: number): Point[] {
  const path: Point[] = [];
  for (let tile = end; tile !== start; tile = cameFrom[tile]!)
    path.push({ x: tile % width, y: Math.floor(tile / width) });
  return path.reverse();
}

/** A* to one tile, which may be entered whatever it costs. Every other tile should cost at least 1. */
export function findPath(
  size: Size,
  from: Point,
  to: Point,
  cost: Search['cost'],
  limit?: number,
): Point[] | undefined {
  const isGoal = (x: number, y: number): boolean => x === to.x && y === to.y;
  return search({
    size,
    from,
    isGoal,
    cost: (x, y, direction) => (isGoal(x, y) ? 1 : cost(x, y, direction)),
    estimate: (x, y) => stepsBetween({ x, y }, to),
    limit,
  });
}

/** Marks with 1 every tile that can be walked to from a start. */
export function flood({ width, height }: Size, from: Point, isOpen: (x: number, y: number) => boolean): Uint8Array {
  const reached = new Uint8Array(width * height);
  const waiting: number[] = [];
  const visit = (x: number, y: number): void => {
    if (x < 0 || y < 0 || x >= width || y >= height || reached[y * width + x] || !isOpen(x, y)) return;
    reached[y * width + x] = 1;
    waiting.push(x, y);
  };
  visit(from.x, from.y);
  while (waiting.length > 0) {
    const y = waiting.pop()!;
    const x = waiting.pop()!;
    visit(x + 1, y);
    visit(x - 1, y);
    visit(x, y + 1);
    visit(x, y - 1);
  }
  return reached;
}
