import * as z from 'zod/mini';
import { DIRECTIONS } from '../../../core/grid.ts';
import { whole } from '../../../core/schema.ts';

const item = z.string();
const target = whole();

/** The commands of both games. All but `select` address the active hero; items and monsters are named by id. */
export const SHARED_COMMANDS = [
  z.object({ type: z.literal('move'), direction: z.enum(DIRECTIONS) }),
  z.object({ type: z.literal('attack'), target }),
  z.object({ type: z.literal('cast'), spell: item, target }),
  z.object({
    type: z.literal('skill'),
    skill: z.string(),
    target: z.optional(target),
    to: z.optional(z.object({ x: whole(), y: whole() })),
  }),
  z.object({ type: z.literal('drink'), item }),
  z.object({ type: z.literal('equip'), item }),
  z.object({ type: z.literal('select'), hero: whole() }),
  z.object({ type: z.literal('shop') }),
  z.object({ type: z.literal('buy'), item }),
  z.object({ type: z.literal('sell'), item }),
  z.object({ type: z.literal('outfit') }),
  z.object({ type: z.literal('close') }),
  z.object({ type: z.literal('continue'), choice: z.optional(whole()) }),
  z.object({ type: z.literal('undo') }),
] as const;

export type SharedCommand = z.infer<(typeof SHARED_COMMANDS)[number]>;
export type CommandOf<Type extends SharedCommand['type']> = Extract<SharedCommand, { type: Type }>;
export type Action = CommandOf<'attack' | 'cast' | 'drink' | 'equip'>;
export type Trade = CommandOf<'buy' | 'sell'>;
