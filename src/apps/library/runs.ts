// Starts and loads any game, without the types that tell the games apart.
import type { GameId, StartOptions } from '../../core/game.ts';
import { OptionError, quote } from '../../core/options.ts';
import { load } from '../../core/run/open.ts';
import type { Run } from '../../core/run/run.ts';
import { start } from '../../core/run/start.ts';
import { GAMES } from './games.ts';
import { OPTION_NAMES } from './types.ts';

export function startAny(game: GameId, options: StartOptions = {}): Run {
  const given: unknown = options;
  if (typeof given !== 'object' || given === null)
    throw new OptionError("The options must be an object, such as { seed: 'abc' }.");
  const stray = Object.keys(options).find((name) => !OPTION_NAMES.includes(name));
  if (stray !== undefined)
    throw new OptionError(`No game has the option ${quote(stray)}. Choose from: ${OPTION_NAMES.join(', ')}.`);
  const seed = options.seed ?? Math.random().toString(36).slice(2, 10);
  // `start` checks the seed, and turns a number into its digits.
  return start(GAMES, game, { ...options, seed: seed as string });
}

export function loadAny(save: Uint8Array): Run {
  return load(GAMES, save);
}
