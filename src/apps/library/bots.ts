// `glyphbound/bots`: the ladder of bots, and the shape of your own.
import type { GameId } from '../../core/game.ts';
import { readSeed } from '../../core/options.ts';
import { botOf } from './players.ts';
import type { Command, Run, View } from './types.ts';

export type Rung = 'best' | 'casual' | 'mindless' | 'random';

/** A player that reads views, and never the state behind them. */
export interface Bot<G extends GameId = GameId> {
  /** Returns nothing to wait a tick. The view is good only during the call. */
  act(view: View<G>, legal: () => Command<G>[]): Command<G> | undefined;
  /** How many ticks after this one it would only wait, so that nobody need build its views. */
  readonly idleTicks?: number;
}

/** A bot of your own, as `glyphbound sim` calls it. */
export interface SimBot<G extends GameId = GameId> {
  /** In a game of turns, `imagine` gives a copy of the run in which all that is hidden is drawn from a seed of yours. */
  act(
    view: View<G>,
    legal: () => Command<G>[],
    imagine: (seed: string | number) => Run<G>,
  ): Command<G> | undefined | Promise<Command<G> | undefined>;
  readonly idleTicks?: number;
}

/** The default export of a module for `glyphbound sim --bot`. The seed is for the bot's own dice, and is not the run's. */
export type BotMaker<G extends GameId = GameId> = (setting: {
  game: G;
  seed: string;
}) => SimBot<G> | Promise<SimBot<G>>;

/**
 * A new bot for one run. The same seed makes the same choices.
 * @throws {OptionError} for an unknown game or rung.
 */
export function createBot<G extends GameId>(game: G, rung: Rung, seed: string | number = ''): Bot<G> {
  return botOf(game, rung, readSeed(seed)) as unknown as Bot<G>;
}
