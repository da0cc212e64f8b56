import * as z from 'zod/mini';
import { OK, refuse } from '../../src/core/game.ts';
import { pack, readChunk } from '../../src/core/pack.ts';
import { between, stream, streamSchema } from '../../src/core/random.ts';
import { start } from '../../src/core/run/start.ts';
import { whole } from '../../src/core/schema.ts';

const worldSchema = z.object({
  tick: whole(),
  coins: whole(),
  dice: streamSchema,
  ground: z.instanceof(Uint16Array),
  isAway: z.boolean(),
});

/** The smallest game that uses the whole contract: dig for coins, spend them, and win with 100. */
export function toyGame(id = 'adventure', changes = {}) {
  return {
    id,
    migrations: [],
    commands: z.discriminatedUnion('type', [
      z.object({ type: z.literal('dig') }),
      z.object({ type: z.literal('spend'), coins: whole(1) }),
      z.object({ type: z.literal('visit') }),
    ]),
    create: ({ seed }) => ({
      tick: 0,
      coins: 0,
      dice: stream(seed, 'dice'),
      ground: new Uint16Array(8),
      isAway: false,
    }),
    apply(world, command, emit) {
      if (command.type === 'spend' && command.coins > world.coins) return refuse('Too few coins.');
      if (command.type === 'spend') world.coins -= command.coins;
      if (command.type === 'visit') world.isAway = true;
      if (command.type === 'dig') {
        world.coins += between(world.dice, 1, 6);
        world.ground[world.coins % 8] += 300;
      }
      emit({ type: command.type });
      return OK;
    },
    advance: (world) => world.tick++,
    view: ({ tick, coins, ground }) => ({ game: id, tick, dialog: null, coins, ground }),
    legal: () => [{ type: 'dig' }, { type: 'visit' }],
    outcome: (world) => (world.coins >= 100 ? 'won' : 'playing'),
    summary: (world) => ({ title: `${world.coins} coins`, place: 'Żółw Pit', deaths: 0 }),
    store: (world) => ({ world: pack(world) }),
    restore: (chunks) => readChunk(chunks, 'world', worldSchema),
    visit: (world) => (world.isAway ? { game: 'cards', options: { seed: 'guest' } } : undefined),
    endVisit(world, outcome, emit) {
      world.isAway = false;
      emit({ type: 'back', outcome });
    },
    ...changes,
  };
}

export function registryOf(...games) {
  return new Map(games.map((game) => [game.id, game]));
}

export const TOYS = registryOf(toyGame(), toyGame('cards', { visit: undefined }));

export function startToy(seed = 'toy') {
  return start(TOYS, 'adventure', { seed });
}
