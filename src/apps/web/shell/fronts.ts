import type { AnyGame, GameId, StartOptions } from '../../../core/game.ts';
import { oneOf } from '../../../core/options.ts';
import type { Front } from '../../../kit/web/shell/front.ts';

/** Each game's code is fetched when it is first needed. */
const LOADERS: Partial<Record<GameId, () => Promise<Front>>> = {
  adventure: async () => (await import('../../../games/adventure/page.tsx')).front,
  delve: async () => (await import('../../../games/adventure/chapters/delve/page.tsx')).front,
  cards: async () => (await import('../../../games/cards/web/front.tsx')).front,
  party: async () => (await import('../../../games/legends/web/party/front.tsx')).front,
  valor: async () => (await import('../../../games/legends/web/valor/front.tsx')).front,
};

const fronts = new Map<string, Front>();

/** The games loaded so far. */
export const registry = new Map<string, AnyGame>();

export function hasFront(id: string): boolean {
  return Object.hasOwn(LOADERS, id);
}

/** Throws an `OptionError` for an unknown game. */
export async function loadFront(name: string, need: StartOptions | 'save' = {}): Promise<Front> {
  const id = oneOf('game', name, Object.keys(LOADERS) as GameId[]);
  const prepared = async (front: Front): Promise<Front> => (await front.prepare?.(need), front);
  const front = await LOADERS[id]!()
    .then(prepared)
    .catch(() => {
      throw new Error('That game could not be downloaded. Check the connection, and reload the page.');
    });
  fronts.set(id, front);
  registry.set(id, front.game);
  return front;
}

export function loadedFront(id: GameId): Front {
  return fronts.get(id)!;
}
