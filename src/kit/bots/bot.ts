import type { Command, View } from '../../core/game.ts';
import { pick, stream } from '../../core/random.ts';

/** An automated player. It gets a player's view and legal commands, and never the state behind them. */
export interface Bot<C extends Command = Command, V extends View = View> {
  /** Returns nothing to wait a tick. The view is good only during the call. */
  act(view: V, legal: () => C[]): C | undefined;
  /** How many ticks after this one it would only wait, so that nobody need build its views. */
  readonly idleTicks?: number;
}

export const BOT_KINDS = ['best', 'casual', 'mindless', 'random'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/** How many plans `casual` weighs in a turn of a turn-based game, each drawn at random. */
export const CASUAL_PLANS = 6;

/** How bots play one game. The lower rungs of the ladder are the brain of `best` behind a fixed handicap. */
export interface Players {
  readonly best: (seed: string) => Bot;
  readonly casual: (seed: string) => Bot;
  readonly mindless: (seed: string) => Bot;
  /** Enough ticks for a whole game. */
  readonly tickLimit: number;
  /** The places that a run can be played up to. */
  readonly places?: readonly string[];
  /** What is worth noting the first time that it is so, such as "weapon:iron". */
  readonly milestones?: (view: View) => string[];
}

export function randomBot(seed: string): Bot {
  const random = stream(seed, 'random bot');
  return {
    act(_view, legal) {
      const commands = legal();
      return commands.length > 0 ? pick(random, commands) : undefined;
    },
  };
}
