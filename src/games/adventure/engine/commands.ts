import * as z from 'zod/mini';
import { DIRECTIONS } from '../../../core/grid.ts';
import { whole } from '../../../core/schema.ts';
import { SLOTS } from './state/units.ts';

const direction = z.enum(DIRECTIONS);

const orders = [
  /** One step, or the obvious thing to whatever is in the way. If that is a wall, it tries `slide` instead. */
  z.object({ type: z.literal('move'), direction, slide: z.optional(direction) }),
  /** Without a direction, it aims at the nearest foe in reach. */
  z.object({ type: z.literal('attack'), direction: z.optional(direction) }),
  z.object({ type: z.literal('cast'), direction: z.optional(direction) }),
  /** Uses the active, such as Slash or a bomb. */
  z.object({ type: z.literal('activate'), direction: z.optional(direction) }),
  /** The class's own defensive move. Unlike other orders, it does not wait for the hero to be ready. */
  z.object({ type: z.literal('dodge'), direction: z.optional(direction) }),
  z.object({ type: z.literal('interact') }),
  /** Buys the ware that the hero stands at, in a dungeon's shop. */
  z.object({ type: z.literal('buy') }),
] as const;

export const orderSchema = z.discriminatedUnion('type', orders);

export const commandSchema = z.discriminatedUnion('type', [
  ...orders,
  z.object({ type: z.literal('choose'), option: z.string() }),
  /** Ends a talk, folds the map, or goes on from the ending. */
  z.object({ type: z.literal('close') }),
  /** Opens the map, which is in the view until it is closed. */
  z.object({ type: z.literal('map') }),
  z.object({ type: z.literal('craft'), recipe: z.string() }),
  /** Puts a quest on the quest line. */
  z.object({ type: z.literal('track'), quest: z.string() }),
  /** Eats, drinks or puts on what is at an index of the bag. */
  z.object({ type: z.literal('use'), index: whole() }),
  z.object({ type: z.literal('drop'), index: whole() }),
  z.object({ type: z.literal('unequip'), slot: z.enum(SLOTS) }),
  z.object({ type: z.literal('respawn') }),
  /** From the halo underfoot to another that the hero has touched, by its id. */
  z.object({ type: z.literal('travel'), to: z.string() }),
  /** Binds a letter, or frees its slot. */
  z.object({ type: z.literal('bind'), letter: z.string() }),
  z.object({ type: z.literal('unbind'), letter: z.string() }),
]);

/** A command that takes time, and so waits for the hero to be ready. */
export type Order = z.infer<typeof orderSchema>;
export type AdventureCommand = z.infer<typeof commandSchema>;

/** Whether a command of any kind is an order. */
export function takesTime({ type }: { readonly type: string }): boolean {
  return orders.some(({ shape }) => shape.type.def.values[0] === type);
}

export function waitsItsTurn(command: { readonly type: string }): boolean {
  return takesTime(command) && command.type !== 'dodge';
}
