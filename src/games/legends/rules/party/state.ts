import * as z from 'zod/mini';
import { whole } from '../../../../core/schema.ts';
import { SHARED_COMMANDS } from '../commands.ts';
import { MOST_HEROES, heroSchema } from '../hero.ts';
import { monsterSchema } from '../monster.ts';
import { openFields, secretFields, stockSchema, type LegendsView } from '../state.ts';

export const MAP_SIZES = { least: 5, usual: 8, most: 12 } as const;
export const CELLS = ['common', 'market', 'inaccessible'] as const;
export type Cell = (typeof CELLS)[number];

/** An expedition from a tavern is won after this many battles. */
export const EXPEDITION_BATTLES = 5;

const point = z.object({ x: whole(), y: whole() });

export const partySchema = z
  .object({
    ...openFields,
    ...secretFields,
    /** `spoils` follows a battle that is won, until the player continues. */
    phase: z.enum(['travel', 'battle', 'spoils', 'fallen']),
    isExpedition: z.boolean(),
    battlesWon: whole(),
    lairsBeaten: whole(),
    size: whole(MAP_SIZES.least, MAP_SIZES.most),
    /** Row by row, from the north. */
    cells: z.readonly(z.array(z.enum(CELLS))),
    at: point,
    /** A common cell. An expedition has none. */
    lair: z.nullable(point),
    /** The markets visited on this map. */
    markets: z.readonly(z.array(z.object({ at: point, stock: stockSchema }))),
    heroes: z.array(heroSchema).check(z.minLength(1), z.maxLength(MOST_HEROES)),
    /** Those of the present battle, the dead included. `prey` is the hero that each has picked for this round. */
    monsters: z.array(z.extend(monsterSchema, { prey: whole(0, MOST_HEROES - 1), isBoss: z.boolean() })),
    /** What the last battle brought. */
    spoils: z.readonly(z.array(z.string())),
  })
  .check(z.refine(({ cells, size, at }) => cells.length === size * size && at.x < size && at.y < size));

export type PartyState = z.infer<typeof partySchema>;
export type Foe = PartyState['monsters'][number];

/** All that is out in the open. The state is one, and so is the view. */
export type Journey = Omit<PartyState, keyof typeof secretFields>;

export const partyCommands = z.discriminatedUnion('type', [
  ...SHARED_COMMANDS,
  z.object({ type: z.literal('challenge') }),
]);

export type PartyCommand = z.infer<typeof partyCommands>;

export interface PartyView extends Omit<LegendsView<PartyCommand>, keyof Journey>, Journey {}
