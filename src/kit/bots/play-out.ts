import { type Command, type Result } from '../../core/game.ts';
import type { Run } from '../../core/run/run.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { Bot, Players } from './bot.ts';

export interface Report {
  readonly outcome: 'won' | 'lost' | 'unfinished';
  readonly ticks: number;
  readonly deaths: number;
  readonly hash: string;
  /** The tick, to within a second, at which each was first reached. */
  readonly milestones?: Readonly<Record<string, number>>;
}

export interface Limits extends Pick<Players, 'milestones'> {
  readonly maxTicks: number;
  /** Finishing this place counts as winning. */
  readonly until?: string;
}

/** What a bot does with one tick. */
export interface Move {
  readonly command?: Command;
  /** How many ticks after this one it would only wait. */
  readonly idleTicks?: number;
}

/**
 * Plays until the game ends or a limit is reached. In a turn-based game each command is a tick. It yields whenever it
 * needs a move, with the tick and the result of the last command.
 */
export function* playing(
  run: Run,
  { maxTicks, until, milestones }: Limits,
): Generator<{ ticks: number; result?: Result }, Report, Move> {
  const hasArrived = (): boolean => until !== undefined && (run.summary.finished?.includes(until) ?? false);
  const reached: Record<string, number> = {};
  let [ticks, noteAt] = [0, 0];
  let result: Result | undefined;
  while (ticks < maxTicks && run.outcome === 'playing' && !hasArrived()) {
    if (milestones && ticks >= noteAt && !run.isVisiting) {
      for (const milestone of milestones(run.glance())) reached[milestone] ??= ticks;
      noteAt = ticks + TICKS_PER_SECOND;
    }
    // Visits are for people: no game needs one to be won.
    const { command, idleTicks = 0 }: Move = run.isVisiting ? { command: { type: 'leave' } } : yield { ticks, result };
    result = command && run.send(command);
    const passing = Math.min(maxTicks - ticks, 1 + Math.max(0, idleTicks));
    run.tick(passing);
    ticks += passing;
  }
  const outcome = hasArrived() ? 'won' : run.outcome === 'playing' ? 'unfinished' : run.outcome;
  return { outcome, ticks, deaths: run.summary.deaths, hash: run.hash(), ...(milestones && { milestones: reached }) };
}

export function playOut(run: Run, bot: Bot, limits: Limits): Report {
  const legal = (): Command[] => run.legal();
  const game = playing(run, limits);
  let turn = game.next();
  while (!turn.done) turn = game.next({ command: bot.act(run.glance(), legal), idleTicks: bot.idleTicks });
  return turn.value;
}
