import type { Command } from '../../../core/game.ts';
import type { Bot } from '../../../kit/bots/bot.ts';
import { Adventurer } from '../bot/adventurer.ts';
import type { Playbook } from '../bot/tactic.ts';
import type { MatchView } from '../engine/modes/match-view.ts';
import { TACTICS } from './all-tactics.ts';
import { Companion } from './co-op/bot/company.ts';
import { Contender } from './free-for-all/bot/contender.ts';
import { facingMarks } from './groups/bot/marks.ts';
import { MODES } from './modes.ts';
import { Tribesman } from './tribe-war/bot/tribesman.ts';
import { CONTENT } from './whole.ts';

export type SeatBot = Bot<Command, MatchView>;

/** By mode, for those that ask for more than following the quest line. */
const SEAT_BOTS: Readonly<Partial<Record<string, (playbook: Playbook, seed: string) => SeatBot>>> = {
  'free-for-all': (playbook, seed) => new Contender(playbook.content, seed),
  tribes: (playbook, seed) => new Tribesman(playbook.content, seed),
  casual: (playbook) => new Companion(playbook),
  groups: (playbook) => new Companion(playbook, facingMarks()),
};

/** A player for an empty seat. */
export function seatBot(mode: string, seed: string): SeatBot {
  const playbook = { content: MODES.has(mode) ? MODES.get(mode).content : CONTENT, tactics: TACTICS };
  return SEAT_BOTS[mode]?.(playbook, seed) ?? new Adventurer(playbook);
}
