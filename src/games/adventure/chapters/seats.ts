import type { MatchView } from '../engine/modes/match-view.ts';
import type { Command } from '../../../core/game.ts';
import { Adventurer } from '../bot/adventurer.ts';
import { facingMarks } from './groups/bot/marks.ts';
import { Companion } from '../bot/company.ts';
import type { Bot } from '../../../kit/bots/bot.ts';
import { Contender } from './free-for-all/bot/contender.ts';
import { Tribesman } from './tribe-war/bot/tribesman.ts';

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
