import type { GameId, StartOptions } from '../../core/game.ts';
import { OptionError } from '../../core/options.ts';
import { load } from '../../core/run/open.ts';
import type { Run } from '../../core/run/run.ts';
import { start } from '../../core/run/start.ts';
import { GAMES } from './games.ts';

export type {
  Command,
  Dialog,
  DialogOption,
  GameEvent,
  GameId,
  Outcome,
  Result,
  StartOptions,
  View,
} from '../../core/game.ts';
export type { Run };
export { SaveError } from '../../core/run/save-error.ts';
export { OptionError };

/**
 * Starts a game. Without a seed it draws one.
 * @throws {OptionError} for an unknown game, class, place or difficulty, or an overlong seed or name.
 */
export function startRun(game: GameId, options: StartOptions = {}): Run {
  const given: unknown = options;
  if (typeof given !== 'object' || given === null)
    throw new OptionError("The options must be an object, such as { seed: 'abc' }.");
  const seed = options.seed ?? Math.random().toString(36).slice(2, 10);
  // `start` checks the seed, and turns a number into its digits.
  return start(GAMES, game, { ...options, seed: seed as string });
}

/**
 * Resumes a run from the bytes of `run.save()`, or of a file that the page exported.
 * @throws {SaveError} for a file that is damaged, newer, too big or no save at all.
 */
export function loadRun(save: Uint8Array): Run {
  return load(GAMES, save);
}
