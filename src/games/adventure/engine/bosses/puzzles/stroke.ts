// Squares that are to be crossed in one stroke, from the first to the last, and none of them twice.
import {
  CLOCKWISE,
  DIRECTIONS,
  OPPOSITE,
  ahead,
  inBox,
  toward,
  type Box,
  type Point,
} from '../../../../../core/grid.ts';
import { between, happens, pick, type Stream } from '../../../../../core/random.ts';

/** Solving looks at no more positions than this. */
const MOST_POSITIONS = 50_000;
const EXTENDS = 0.15;

const keyOf = ({ x, y }: Point): number => y * 1024 + x;
const around = (at: Point): Point[] => DIRECTIONS.map((direction) => ahead(at, direction));

/** A stroke that is bent out sideways or drawn on, at random, for as long as it finds room. */
function scribble(random: Stream, box: Box, from: Point, squares: number): Point[] {
  const stroke = [from, around(from).find(({ x, y }) => inBox(box, x, y))!];
  const taken = new Set(stroke.map(keyOf));
  const isFree = (at: Point): boolean => inBox(box, at.x, at.y) && !taken.has(keyOf(at));
  for (let tries = 0; stroke.length < squares && tries < 30 * squares; tries++) {
    const side = pick(random, DIRECTIONS);
    const at = happens(random, EXTENDS) ? stroke.length - 1 : between(random, 1, stroke.length - 1);
    const bend = stroke.slice(at, at + 2).map((square) => ahead(square, side));
    if (!bend.every(isFree) || stroke.length + bend.length > squares) continue;
    stroke.splice(at + 1, 0, ...bend);
    for (const square of bend) taken.add(keyOf(square));
  }
  return stroke;
}

/** Whether keeping one hand on the edge would do, with no thought at all. */
function isPlain(stroke: readonly Point[]): boolean {
  return [false, true].some((isLeftHanded) => {
    const left = new Set(stroke.slice(1, -1).map(keyOf));
    let [at, facing] = [stroke[0]!, toward(stroke[0]!, stroke[1]!)];
    while (left.size > 0) {
      const turns = [CLOCKWISE[facing], facing, OPPOSITE[CLOCKWISE[facing]]];
      const turn = (isLeftHanded ? turns.reverse() : turns).find((way) => left.delete(keyOf(ahead(at, way))));
      if (!turn) return false;
      [at, facing] = [ahead(at, turn), turn];
    }
    return true;
  });
}

/** The squares in the order of one answer. The first is `from`, which lies just outside the box. */
export function makeStroke(random: Stream, box: Box, from: Point, squares: number): Point[] {
  for (;;) {
    const stroke = scribble(random, box, from, squares);
    if (stroke.length === squares && !isPlain(stroke) && finishStroke(from, stroke.slice(1), stroke.at(-1)!))
      return stroke;
  }
}

/** The way from a tile over all of some squares that ends on one of them, without its start. */
export function finishStroke(from: Point, squares: readonly Point[], end: Point): Point[] | undefined {
  const left = new Map(squares.map((at) => [keyOf(at), at]));
  const waysFrom = (at: Point): Point[] => around(at).filter((next) => left.has(keyOf(next)));
  let positions = 0;

  /** Every square must still be joined to the end, and all but the end must have a way in and a way out. */
  const hasHope = (tip: Point): boolean => {
    const beside = new Set(around(tip).map(keyOf));
    const joined = new Map([[keyOf(end), end]]);
    for (const [key, at] of joined) {
      const ways = waysFrom(at);
      if (at !== end && ways.length + Number(beside.has(key)) < 2) return false;
      for (const next of ways) if (!joined.has(keyOf(next))) joined.set(keyOf(next), next);
    }
    return left.has(keyOf(end)) && joined.size === left.size;
  };

  const goOn = (tip: Point): Point[] | undefined => {
    if (left.size === 0) return [];
    if (++positions > MOST_POSITIONS || !hasHope(tip)) return undefined;
    for (const next of waysFrom(tip).sort((a, b) => waysFrom(a).length - waysFrom(b).length)) {
      left.delete(keyOf(next));
      const rest = goOn(next);
      left.set(keyOf(next), next);
      if (rest) return [next, ...rest];
    }
    return undefined;
  };
  return goOn(from);
}
