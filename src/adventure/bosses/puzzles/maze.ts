import { DIRECTIONS, ahead, inBox, type Box, type Point } from '../../../core/grid.ts';
import { happens, shuffled, type Stream } from '../../../core/random.ts';
import { tilesIn } from '../arena.ts';

/** The share of the walls between two cells that are knocked through, so that there are loops and side turnings. */
const BRAID = 0.1;

/** The walls of a maze whose cells are every other tile of a box, from its corner. Every cell is joined to all others. */
export function makeMaze(random: Stream, box: Box): Point[] {
  const keyOf = ({ x, y }: Point): number => (y - box.y) * box.width + x - box.x;
  const open = new Set<number>();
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

/** A wall that stands between two cells, rather than at their corners. */
export const isBetweenCells = (box: Box, { x, y }: Point): boolean => (x - box.x + y - box.y) % 2 === 1;
