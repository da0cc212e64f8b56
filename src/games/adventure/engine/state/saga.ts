import * as z from 'zod/mini';
import { DIFFICULTIES, GAME_IDS } from '../../../../core/game.ts';
import { streamSchema } from '../../../../core/random.ts';
import { whole } from '../../../../core/schema.ts';
import { heroSchema } from './actor.ts';

/** More than any room seats. The checks on a loaded save compare each hero with each. */
const MOST_HEROES = 1024;

export const sagaSchema = z.object({
  seed: z.string(),
  /** Only in a copy that has a new seed: the places that the player already knew of, each with the seed that it had. */
  told: z.optional(z.record(z.string(), z.string())),
  difficulty: z.enum(DIFFICULTIES),
  tick: whole(),
  /** Ticks of sun and moon. It waits while no hero is under a changing sky. */
  clock: whole(),
  random: z.object({ minds: streamSchema, combat: streamSchema, loot: streamSchema }),
  /** The tavern game that the world is waiting for. `host` is the script that offered it. */
  visit: z.optional(z.object({ game: z.enum(GAME_IDS), seed: z.string(), hero: whole(1), host: z.string() })),
  /** How many journeys its hero finished before this one. */
  journeys: z.optional(whole(1)),
  heroes: z.array(heroSchema).check(z.minLength(1), z.maxLength(MOST_HEROES)),
});

/** The state that belongs to no one zone. */
export type Saga = z.infer<typeof sagaSchema>;
