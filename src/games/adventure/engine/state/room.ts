import * as z from 'zod/mini';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { whole } from '../../../../core/schema.ts';
import { place } from './actor.ts';

export const ROOM_KINDS = ['start', 'main', 'boss', 'shop', 'gamble', 'treasure', 'secret', 'rare'] as const;

export const roomSchema = z.object({
  /** Its index among the rooms of its floor. The start is 0. */
  id: whole(0, 999),
  kind: z.enum(ROOM_KINDS),
  /** Where it lies on the grid of rooms. */
  cell: z.object(place),
  /** Its bounds in tiles, walls included. */
  box: z.object({ ...place, width: whole(3, 1024), height: whole(3, 1024) }),
  /** The first door of any room but the start leads back toward the start. */
  doors: z.array(z.object({ side: z.enum(DIRECTIONS), to: whole(0, 999) })).check(z.maxLength(DIRECTIONS.length)),
  /** The breeds that wait to come out. Those who are alive when a fight is broken off return to this list. */
  creatures: z.array(z.string()),
  /** The rewards that appear when it is cleared, and where. */
  items: z.array(z.object({ ...place, item: z.string(), count: whole(1) })),
  /** Nobody has been in it. */
  isFresh: z.boolean(),
  isCompleted: z.boolean(),
  /** The tick at which the fight in it began, while one is on. */
  shutAt: z.optional(whole()),
});

/** One room of a dungeon's floor. */
export type Room = z.infer<typeof roomSchema>;
export type RoomKind = Room['kind'];
