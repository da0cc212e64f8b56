import { explore } from '../../../../../core/explore.ts';
import { DIRECTIONS, ahead, inBox, type Box, type Point } from '../../../../../core/grid.ts';
import { happens, shuffled, type Stream } from '../../../../../core/random.ts';
import { tilesIn } from '../arena.ts';

/** The share of the walls between two cells that are knocked through, so that there are loops and side turnings. */
const BRAID = 0.1;

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

/** The walls of a maze whose cells are every other tile of a box, from its corner. Every cell is joined to all others. */
export function makeMaze(random: Stream, box: Box): Point[] {
  const open = new Set<string>();
  const dig = (cell: Point): void => {
    open.add(keyOf(cell));
    for (const direction of shuffled(random, DIRECTIONS)) {
      const next = ahead(cell, direction, 2);
      if (!inBox(box, next.x, next.y)) continue;
      const isNew = !open.has(keyOf(next));
      if (isNew || happens(random, BRAID)) open.add(keyOf(ahead(cell, direction)));
      if (isNew) dig(next);
    }
  };
  dig(box);
  return tilesIn(box).filter((at) => !open.has(keyOf(at)));
}

/** A winding way of some tiles from one of the box's cells, which never runs beside itself. */
export function makeWindingWay(random: Stream, box: Box, from: Point, tiles: number): Point[] {
  for (;;) {
    const walls = new Set(makeMaze(random, box).map(keyOf));
    const movesFrom = (at: Point): [Point, Point][] =>
      DIRECTIONS.map((direction) => ahead(at, direction))
        .filter((next) => inBox(box, next.x, next.y) && !walls.has(keyOf(next)))
        .map((next) => [next, next]);
    for (const { moves } of explore({ keyOf, movesFrom }, from))
      if (moves.length === tiles - 1) return [from, ...moves];
  }
}

/** A wall that stands between two cells, rather than at their corners. */
export const isBetweenCells = (box: Box, { x, y }: Point): boolean => (x - box.x + y - box.y) % 2 === 1;
