// The first step in making a floor: which cells of the grid hold rooms, and of what kind.
import {
  CLOCKWISE,
  DIRECTIONS,
  OPPOSITE,
  ahead,
  samePoint,
  type Direction,
  type Point,
} from '../../../../core/grid.ts';
import { between, happens, pick, shuffled, type Stream } from '../../../../core/random.ts';
import type { Room, RoomKind } from '../state/room.ts';

const MOST_ROOMS = 20;
const IN_DEAD_ENDS: readonly RoomKind[] = ['boss', 'shop', 'treasure', 'gamble'];

/** A room before it has any tiles. */
export interface Cell extends Point, Pick<Room, 'id' | 'kind' | 'doors'> {
  /** How many doors lie between it and the start. */
  readonly steps: number;
}

/** The rooms of a floor, and after them its rare rooms and its secret one. The start is at 0, 0. */
export function growCells(random: Stream, depth: number, rareRooms: number): Cell[] {
  const count = Math.min(MOST_ROOMS, Math.floor((depth * 10) / 3) + between(random, 5, 6));
  for (;;) {
    const cells = sprawl(random, count);
    if (cells.length !== count || !nameDeadEnds(cells)) continue;
    const annexes = [...Array<RoomKind>(rareRooms).fill('rare'), 'secret' as const];
    if (annexes.every((kind) => annex(random, cells, kind))) return cells;
  }
}

function cellAt(cells: readonly Cell[], at: Point): Cell | undefined {
  return cells.find((cell) => samePoint(cell, at));
}

function besideOf(cells: readonly Cell[], at: Point): Cell[] {
  return DIRECTIONS.flatMap((side) => cellAt(cells, ahead(at, side)) ?? []);
}

function attach(cells: Cell[], parent: Cell, side: Direction, kind: RoomKind): void {
  const id = cells.length;
  parent.doors.push({ side, to: id });
  const doors = [{ side: OPPOSITE[side], to: parent.id }];
  cells.push({ id, kind, ...ahead(parent, side), doors, steps: parent.steps + 1 });
}

/** Grows outward. A cell that touches more than one room is skipped, so the way branches and never loops. */
function sprawl(random: Stream, count: number): Cell[] {
  const cells: Cell[] = [{ id: 0, kind: 'start', x: 0, y: 0, doors: [], steps: 0 }];
  for (const cell of cells) {
    for (const side of shuffled(random, DIRECTIONS)) {
      const at = ahead(cell, side);
      const isFree = cells.length < count && !cellAt(cells, at) && besideOf(cells, at).length === 1;
      if (isFree && happens(random, 0.55)) attach(cells, cell, side, 'main');
    }
  }
  return cells;
}

/** The cells that a boss room and its antechamber may spread over, apart from its own. */
function groundsOf(boss: Cell): Point[] {
  const onward = OPPOSITE[boss.doors[0]!.side];
  return [0, 1, 2]
    .flatMap((far) => [-1, 0, 1].map((aside) => ahead(ahead(boss, onward, far), CLOCKWISE[onward], aside)))
    .filter((at) => !samePoint(at, boss));
}

/** Returns whether there are enough of them, with one that is the farthest and has space for a boss. */
function nameDeadEnds(cells: readonly Cell[]): boolean {
  const ends = cells.filter(({ id, doors }) => id > 0 && doors.length === 1).sort((a, b) => b.steps - a.steps);
  if (ends.length < IN_DEAD_ENDS.length || ends[0]!.steps === ends[1]!.steps) return false;
  IN_DEAD_ENDS.forEach((kind, index) => (ends[index]!.kind = kind));
  return !groundsOf(ends[0]!).some((at) => cellAt(cells, at));
}

/** Adds a dead end, if there is space. A secret one fills a gap beside several rooms, and opens off only one of them. */
function annex(random: Stream, cells: Cell[], kind: RoomKind): boolean {
  const boss = cells.find((cell) => cell.kind === 'boss')!;
  const grounds = groundsOf(boss);
  const leastBeside = kind === 'secret' ? 2 : 1;
  const isGap = (at: Point): boolean =>
    !cellAt(cells, at) && besideOf(cells, at).length >= leastBeside && !grounds.some((other) => samePoint(other, at));
  const ways = cells
    .filter(({ id, doors, steps }) => (id === 0 || doors.length > 1) && steps + 1 < boss.steps)
    .flatMap((host) => DIRECTIONS.filter((side) => isGap(ahead(host, side))).map((side) => ({ host, side })));
  if (ways.length === 0) return false;
  const { host, side } = pick(random, ways);
  attach(cells, host, side, kind);
  return true;
}
