import type { Run } from '../run/run.ts';
import type { Bot } from './bot.ts';

export interface Report {
  readonly outcome: 'won' | 'lost' | 'unfinished';
  readonly ticks: number;
  readonly deaths: number;
  readonly hash: string;
}

export interface Limits {
  readonly maxTicks: number;
  /** Finishing this place counts as winning. */
  readonly until?: string;
}

/** Lets a bot play until the game ends or a limit is reached. In a turn-based game each command is a tick. */
export function playOut(run: Run, bot: Bot, { maxTicks, until }: Limits): Report {
  const hasArrived = (): boolean => until !== undefined && (run.summary.finished?.includes(until) ?? false);
  const legal = (): ReturnType<Run['legal']> => run.legal();
  let ticks = 0;
  while (ticks < maxTicks && run.outcome === 'playing' && !hasArrived()) {
    // Visits are for people: no game needs one to be won.
    const command = run.isVisiting ? { type: 'leave' } : bot.act(run.glance(), legal);
    if (command) run.send(command);
    const passing = Math.min(maxTicks - ticks, 1 + Math.max(0, bot.idleTicks ?? 0));
    run.tick(passing);
    ticks += passing;
  }
  const outcome = hasArrived() ? 'won' : run.outcome === 'playing' ? 'unfinished' : run.outcome;
  return { outcome, ticks, deaths: run.summary.deaths, hash: run.hash() };
}
