import * as z from 'zod/mini';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { whole } from '../../../../core/schema.ts';
import { CAMPAIGN } from '../../content/campaign.ts';
import { SHARED_COMMANDS } from '../commands.ts';
import { MOST_HEROES, heroSchema } from '../hero.ts';
import { monsterSchema } from '../monster.ts';
import { openFields, secretFields, stockSchema, type LegendsView } from '../state.ts';

export const SIZE = 8;
export const TERRAINS = ['plain', 'bush', 'cave', 'koulou', 'obstacle', 'wall', 'nexus'] as const;
export type Terrain = (typeof TERRAINS)[number];

const cell = z.object({ x: whole(0, SIZE - 1), y: whole(0, SIZE - 1) });
const offset = z.object({ x: whole(-SIZE, SIZE), y: whole(-SIZE, SIZE) });

export const valorSchema = z.object({
  ...openFields,
  ...secretFields,
  isCampaign: z.boolean(),
  /** The id of the battlefield. */
  match: z.enum(CAMPAIGN.map(({ id }) => id)),
  /** A match is won, and the next has not begun. */
  isResting: z.boolean(),
  /** Row by row, from the north. */
  terrain: z.readonly(z.array(z.enum(TERRAINS)).check(z.length(SIZE * SIZE))),
  /** A fallen hero is off the board until the round `returnsIn`. */
  heroes: z.array(z.extend(heroSchema, { at: cell, returnsIn: whole() })).check(z.length(MOST_HEROES)),
  /** Oldest first. `marks` are the cells that each will attack this round, counted from its own: they move with it. */
  monsters: z.array(z.extend(monsterSchema, { at: cell, marks: z.readonly(z.array(offset)) })),
  /** How many monsters the next wave sends down each lane. */
  wave: z.readonly(z.array(whole(0, SIZE)).check(z.length(3))),
  /** Those that are not lit yet. */
  beacons: z.readonly(z.array(cell)),
  /** In this match. */
  slain: whole(),
  stock: stockSchema,
});

export type ValorState = z.infer<typeof valorSchema>;
export type ValorHero = ValorState['heroes'][number];
export type ValorMonster = ValorState['monsters'][number];

/** All that is out in the open. The state is one, and so is the view. */
export type Field = Omit<ValorState, keyof typeof secretFields>;

export const valorCommands = z.discriminatedUnion('type', [
  ...SHARED_COMMANDS,
  z.object({ type: z.literal('clear'), direction: z.enum(DIRECTIONS) }),
  z.object({ type: z.literal('teleport'), to: cell }),
  z.object({ type: z.literal('recall') }),
  z.object({ type: z.literal('pass') }),
]);

export type ValorCommand = z.infer<typeof valorCommands>;

export interface ValorView extends Omit<LegendsView<ValorCommand>, keyof Field>, Field {
  /** The round at whose end the next wave comes. */
  readonly nextWave: number;
}
