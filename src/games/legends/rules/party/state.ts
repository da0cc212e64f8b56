import * as z from 'zod/mini';
import { streamSchema } from '../../../../core/random.ts';
import { whole } from '../../../../core/schema.ts';
import { ENCOUNTERS, type EncounterId } from '../../content/encounters.ts';
import { STALL_IDS } from '../../content/stalls.ts';
import { SHARED_COMMANDS } from '../commands.ts';
import { MOST_HEROES, ROWS, heroSchema } from '../hero.ts';
import { monsterSchema } from '../monster.ts';
import { openFields, secretFields, stockSchema, type LegendsView } from '../state.ts';

export const MAP_SIZES = { least: 5, usual: 8, most: 12 } as const;
/** Only a view has `fog`, in place of what the party has not seen. */
export const CELLS = ['common', 'market', 'inaccessible', 'rough', 'fog'] as const;
export type Cell = (typeof CELLS)[number];

/** An expedition from a tavern is won after this many battles. */
export const EXPEDITION_BATTLES = 5;

const point = z.object({ x: whole(), y: whole() });
const row = z.enum(ROWS);
const ENCOUNTER_IDS = Object.keys(ENCOUNTERS) as EncounterId[];

export const partySchema = z
  .object({
    ...openFields,
    ...secretFields,
    /** Never drawn from, but copied. It orders the events and the boons of the whole journey. */
    order: streamSchema,
    /** `spoils` follows a battle that is won, or a find, until the player continues. */
    phase: z.enum(['travel', 'battle', 'spoils', 'fallen']),
    isExpedition: z.boolean(),
    battlesWon: whole(),
    lairsBeaten: whole(),
    size: whole(MAP_SIZES.least, MAP_SIZES.most),
    /** Row by row, from the north. */
    cells: z.readonly(z.array(z.enum(CELLS))),
    known: z.readonly(z.array(z.enum(['fog', 'seen', 'trodden']))),
    /** What kind each market is, and what else there is to find. A view has only those out of the fog. */
    sites: z.readonly(z.array(z.object({ at: point, id: z.enum([...STALL_IDS, ...ENCOUNTER_IDS]) }))),
    /** The site that waits for a choice. `wage` scales its gold to the tables' prices, in percent. */
    encounter: z.nullable(z.object({ id: z.enum(ENCOUNTER_IDS), wage: whole() })),
    /** Whether a hero has changed rows in this round. */
    hasShifted: z.boolean(),
    at: point,
    /** A common cell. An expedition has none. */
    lair: z.nullable(point),
    /** The markets visited on this map. */
    markets: z.readonly(z.array(z.object({ at: point, stock: stockSchema }))),
    heroes: z.array(z.extend(heroSchema, { row })).check(z.minLength(1), z.maxLength(MOST_HEROES)),
    /** Those of the present battle, the dead included. `prey` is the hero that each has picked for this round, and `marks` the rows that it attacks instead. */
    monsters: z.array(
      z.extend(monsterSchema, {
        prey: whole(0, MOST_HEROES - 1),
        row,
        marks: z.readonly(z.array(row)),
        isBeguiled: z.boolean(),
      }),
    ),
    /** What the last battle brought. */
    spoils: z.readonly(z.array(z.string())),
  })
  .check(
    z.refine(
      ({ cells, known, size, at }) =>
        cells.length === size * size && known.length === cells.length && at.x < size && at.y < size,
    ),
  );

export type PartyState = z.infer<typeof partySchema>;
export type Traveller = PartyState['heroes'][number];
export type Site = PartyState['sites'][number];
export type Foe = PartyState['monsters'][number];

/** All that is out in the open. The state is one, and so is the view. */
export type Journey = Omit<PartyState, keyof typeof secretFields | 'order'>;

export const partyCommands = z.discriminatedUnion('type', [
  ...SHARED_COMMANDS,
  z.object({ type: z.literal('challenge') }),
  z.object({ type: z.literal('shift') }),
]);

export type PartyCommand = z.infer<typeof partyCommands>;

export interface PartyView extends Omit<LegendsView<PartyCommand>, keyof Journey>, Journey {}
