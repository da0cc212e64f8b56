// Where things are among the rooms of a floor.
import {
  OPPOSITE,
  STEPS,
  ahead,
  grown,
  inBox,
  type Box,
  type Direction,
  type Point,
  type Size,
} from '../../../../core/grid.ts';
import { middleOf } from '../bosses/arena.ts';
import type { Creature } from '../state/actor.ts';
import type { Room } from '../state/room.ts';
import type { Zone } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';

/** With its walls. */
export const ROOM_SIZE: Size = { width: 15, height: 11 };

export const DOOR = 'room-door';
export const CRACK = 'cracked-wall';
export const REWARD = 'reward';
export const WARE = 'ware';
export const SLOT_MACHINE = 'slot-machine';
export const STAIRS = 'stairs';

export function roomAt({ rooms }: Pick<Zone, 'rooms'>, { x, y }: Point): Room | undefined {
  return rooms.find(({ box }) => inBox(box, x, y));
}

/** Within the walls, and past the doorways. */
export function isInside({ box }: Pick<Room, 'box'>, { x, y }: Point): boolean {
  return inBox(grown(box, -1), x, y);
}

/** The tile in the middle of a wall. */
export function doorwayOf(box: Box, side: Direction): Point {
  const [middle, step] = [middleOf(box), STEPS[side]];
  return { x: middle.x + step.x * (box.width >> 1), y: middle.y + step.y * (box.height >> 1) };
}

/** The first tile of floor past a doorway. */
export function thresholdOf(box: Box, side: Direction): Point {
  return ahead(doorwayOf(box, side), OPPOSITE[side]);
}

export function foesIn({ zone }: Stage, { box }: Room): Creature[] {
  return zone.creatures.filter(({ side, x, y }) => side === 'wild' && inBox(box, x, y));
}

/** The door of one room that leads toward another. Rooms make a tree, so there is one way. */
export function doorToward(rooms: readonly Room[], from: Room, to: Room): Room['doors'][number] {
  for (let room = to; room.id !== 0; room = rooms[room.doors[0]!.to]!) {
    if (room.doors[0]!.to === from.id) return { side: OPPOSITE[room.doors[0]!.side], to: room.id };
  }
  return from.doors[0]!;
}

/** Rooms are lit from wall to wall, but for the uncleared rooms of a dark dungeon. */
export function isLit({ content, zone }: Stage, { kind, isCompleted }: Room): boolean {
  return kind !== 'main' || isCompleted || !content.places.get(zone.id).floor?.theme.isDark;
}

/** The terms of a slot machine. */
export const GAMBLE = { stake: 5, odds: 0.4, prize: 13, plays: 10 } as const;
