import type { Command, View } from '../../core/game.ts';
import { pick, stream } from '../../core/random.ts';

/** An automated player. It gets a player's view and legal commands, and never the state behind them. */
export interface Bot<C extends Command = Command, V extends View = View> {
  /** Returns nothing to wait a tick. The view is good only during the call. */
  act(view: V, legal: () => C[]): C | undefined;
  /** How many ticks after this one it would only wait, so that nobody need build its views. */
  readonly idleTicks?: number;
}

export const BOT_KINDS = ['best', 'random'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/** How bots play one game. */
export interface Players {
  readonly best: (seed: string) => Bot;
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
