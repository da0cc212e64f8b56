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

/** Lets a bot play until the game ends or a limit is reached. In a turn-based game each command is a tick. */
export function playOut(run: Run, bot: Bot, { maxTicks, until, milestones }: Limits): Report {
  const hasArrived = (): boolean => until !== undefined && (run.summary.finished?.includes(until) ?? false);
  const legal = (): ReturnType<Run['legal']> => run.legal();
  const reached: Record<string, number> = {};
  let [ticks, noteAt] = [0, 0];
  while (ticks < maxTicks && run.outcome === 'playing' && !hasArrived()) {
    if (milestones && ticks >= noteAt && !run.isVisiting) {
      for (const milestone of milestones(run.glance())) reached[milestone] ??= ticks;
      noteAt = ticks + TICKS_PER_SECOND;
    }
    // Visits are for people: no game needs one to be won.
    const command = run.isVisiting ? { type: 'leave' } : bot.act(run.glance(), legal);
    if (command) run.send(command);
    const passing = Math.min(maxTicks - ticks, 1 + Math.max(0, bot.idleTicks ?? 0));
    run.tick(passing);
    ticks += passing;
  }
  const outcome = hasArrived() ? 'won' : run.outcome === 'playing' ? 'unfinished' : run.outcome;
  return { outcome, ticks, deaths: run.summary.deaths, hash: run.hash(), ...(milestones && { milestones: reached }) };
}
