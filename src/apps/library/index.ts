import type { GameId } from '../../core/game.ts';
import { SaveError } from '../../core/run/save-error.ts';
import { loadAny, startAny } from './runs.ts';
import type { Run, StartOptions } from './types.ts';

export type { Dialog, DialogOption, GameId, Outcome, Result } from '../../core/game.ts';
export type { Direction, Point } from '../../core/grid.ts';
export type { Command, GameEvent, Run, StartOptions, View } from './types.ts';
export { OptionError } from '../../core/options.ts';
export { canEnter, tileAt, wayTo, type Tile } from './tiles.ts';
export { SaveError };

/**
 * Starts a game. Without a seed it draws one.
 * @throws {OptionError} for an unknown game, option, class, place or difficulty, or an overlong seed or name.
 */
export function startRun<G extends GameId>(game: G, options?: StartOptions<G>): Run<G> {
  return startAny(game, options as Record<string, unknown> | undefined) as unknown as Run<G>;
}

/**
 * Resumes a run from the bytes of `run.save()`, or of a file that the page exported. Name its game to get that game's types.
 * @throws {SaveError} for a file that is damaged, newer, too big, of another game than the one named, or no save at all.
 */
export function loadRun<G extends GameId = GameId>(save: Uint8Array, game?: G): Run<G> {
  const run = loadAny(save);
  // `saves.map(loadRun)` passes a number.
  if (typeof game === 'string' && run.rules.id !== game)
    throw new SaveError('foreign', `This is a save of ${run.rules.id}, and not of ${game}.`);
  return run as unknown as Run<G>;
}
