import type { MatchView } from '../adventure/modes/match-view.ts';
import type { Command } from '../core/game.ts';
import { Adventurer } from './adventure/adventurer.ts';
import { facingMarks } from './adventure/bosses/marks.ts';
import { Companion } from './adventure/company.ts';
import type { Bot } from './bot.ts';
import { Contender } from './contests/contender.ts';
import { Tribesman } from './contests/tribesman.ts';

export type SeatBot = Bot<Command, MatchView>;

/** By mode, for those that ask for more than following the quest line. */
const SEAT_BOTS: Readonly<Partial<Record<string, (seed: string) => SeatBot>>> = {
  'free-for-all': (seed) => new Contender(seed),
  tribes: (seed) => new Tribesman(seed),
  casual: () => new Companion(),
  groups: () => new Companion(facingMarks()),
};

/** A player for an empty seat. */
export function seatBot(mode: string, seed: string): SeatBot {
  return SEAT_BOTS[mode]?.(seed) ?? new Adventurer();
}
