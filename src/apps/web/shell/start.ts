import type { StartOptions } from '../../../core/game.ts';
import { start } from '../../../core/run/start.ts';
import { Session } from '../../../kit/web/shell/session.ts';
import { loadFront, registry } from './fronts.ts';

export async function startSession(game: string, options: StartOptions): Promise<Session> {
  const { practises = false, record } = await loadFront(game, options);
  const seed = options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
  const isPractice = practises && (options.place !== undefined || options.boss !== undefined);
  const run = start(registry, game, { ...options, seed: String(seed) });
  return new Session(run, isPractice ? 'practice' : 'new', record?.(run));
}
