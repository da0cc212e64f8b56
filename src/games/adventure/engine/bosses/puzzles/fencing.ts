// A blank field with holes that bounce about in it. Whatever is fenced off from all of them is won.
import { inBox, type Box, type Point } from '../../../../../core/grid.ts';
import { flood } from '../../../../../core/path.ts';
import { tilesIn } from '../arena.ts';

export interface Field {
  readonly box: Box;
  /** Asked only of tiles in the box. */
  isBlank(at: Point): boolean;
}

export interface Hole extends Point {
  /** Each is 1 or -1. */
  readonly east: number;
  readonly south: number;
}

export const isBlankIn = (field: Field, at: Point): boolean => inBox(field.box, at.x, at.y) && field.isBlank(at);

/** A hole after its next step. It goes aslant, turns back from what is won, and stays put if there is no room. */
export function bounced(field: Field, { x, y, east, south }: Hole): Hole {
  const isOpen = (dx: number, dy: number): boolean => isBlankIn(field, { x: x + dx, y: y + dy });
  let [dx, dy] = [isOpen(east, 0) ? east : -east, isOpen(0, south) ? south : -south];
  if (!isOpen(dx, dy)) [dx, dy] = [-east, -south];
  const moves = isOpen(dx, dy) && (isOpen(dx, 0) || isOpen(0, dy));
  return moves ? { x: x + dx, y: y + dy, east: dx, south: dy } : { x, y, east: dx, south: dy };
}

/** The blank tiles that a fence wins: its own, and all that it cuts off from the holes. */
export function fencedOff(field: Field, fence: readonly Point[], holes: readonly Point[]): Point[] {
  const { box } = field;
  const tileOf = ({ x, y }: Point): number => (y - box.y) * box.width + x - box.x;
  const fenced = new Set(fence.map(tileOf));
  const isOpen = (x: number, y: number): boolean =>
    !fenced.has(y * box.width + x) && field.isBlank({ x: box.x + x, y: box.y + y });
  const reaches: Uint8Array[] = [];
  const isReached = (at: Point): boolean => reaches.some((reach) => reach[tileOf(at)]);
  for (const hole of holes)
    if (!isReached(hole)) reaches.push(flood(box, { x: hole.x - box.x, y: hole.y - box.y }, isOpen));
  return tilesIn(box).filter((at) => field.isBlank(at) && !isReached(at));
}
