import { OPPOSITE, STEPS, ahead, type Box, type Size } from '../../../../core/grid.ts';
import { stream } from '../../../../core/random.ts';
import { middleOf } from '../bosses/arena.ts';
import type { Content } from '../content/content.ts';
import { Draft } from '../maps/draft.ts';
import { ARRIVAL } from '../maps/place.ts';
import type { Zone } from '../state/zone.ts';
import { factoriesFor } from './factories.ts';
import { growCells, type Cell } from './floor-grid.ts';
import type { FloorPlan } from './floor-plan.ts';
import { ANTECHAMBER, RoomFactory } from './room-factory.ts';
import { ROOM_SIZE, doorwayOf } from './rooms.ts';

/** A boss room lies past its antechamber, and is as large as its arena needs. */
function boxOf({ kind, x, y, doors }: Cell, arena: Size): Box {
  const plain = { x: x * ROOM_SIZE.width, y: y * ROOM_SIZE.height, ...ROOM_SIZE };
  if (kind !== 'boss') return plain;
  const [width, height] = [arena.width + 2, arena.height + 2];
  const onward = OPPOSITE[doors[0]!.side];
  const half = (STEPS[onward].x === 0 ? height : width) >> 1;
  const middle = ahead(doorwayOf(plain, doors[0]!.side), onward, ANTECHAMBER + half);
  return { x: middle.x - (width >> 1), y: middle.y - (height >> 1), width, height };
}

/** The level factory: lays out a floor, and asks a room factory for each of its rooms. */
export function createFloor(plan: FloorPlan, seed: string, content: Content): Zone {
  const { rareRooms = [] } = plan;
  const cells = growCells(stream(seed, plan.id), plan.depth, rareRooms.length);
  const firstRare = cells.findIndex(({ kind }) => kind === 'rare');
  const arena = content.bosses.get(plan.boss).arena(stream(seed, `${plan.id} arena`));
  const boxes = cells.map((cell) => boxOf(cell, arena));
  // A tile of nothing lies all round, since a picture repeats the edge of a zone.
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)) - 1, Math.min(...boxes.map(({ y }) => y)) - 1];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + 1 - left;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + 1 - top;
  const [column, row] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];

  const draft = new Draft(content, plan.id, width, height);
  const factory = new RoomFactory(factoriesFor(draft, plan));
  const { zone } = draft;
  zone.rooms = cells.map(({ id, kind, x, y, doors }) => {
    const box = boxes[id]!;
    const outline = {
      id,
      kind,
      doors,
      cell: { x: x - column, y: y - row },
      box: { ...box, x: box.x - left, y: box.y - top },
      neighbours: doors.map(({ to }) => cells[to]!.kind),
      random: stream(seed, `${plan.id} room ${id}`),
      rare: kind === 'rare' ? rareRooms[id - firstRare] : undefined,
    };
    return factory.create(outline, arena);
  });
  zone.landmarks.push({ id: ARRIVAL, ...middleOf(zone.rooms[0]!.box) });
  return zone;
}
