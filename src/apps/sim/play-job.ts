import type { Command } from '../../core/game.ts';
import { hashValue } from '../../core/hash.ts';
import { LIMITS } from '../../core/limits.ts';
import { quote } from '../../core/options.ts';
import type { Run } from '../../core/run/run.ts';
import { Tape } from '../../core/run/tape.ts';
import { check } from '../../core/schema.ts';
import { playOut, playing, type Limits, type Move } from '../../kit/bots/play-out.ts';
import { PLAYERS, botOf } from '../library/players.ts';
import { startAny } from '../library/runs.ts';
import { PULSE, type Job, type Played } from './job.ts';
import { makerIn, moduleBot, programBot, type Outsider } from './outsiders.ts';

/** In a game of turns, a bot has lost that gets nowhere this many times in a row. */
const MOST_STALLS = 100;

/** Throws for anything that is not a move. */
function moveIn(run: Run, { command, idleTicks = 0 }: Awaited<ReturnType<Outsider['ask']>>): Move {
  if (!Number.isSafeInteger(idleTicks)) throw new Error(`It asked to wait ${quote(idleTicks)} ticks.`);
  const waits = run.rules.advance ? Math.min(idleTicks as number, LIMITS.ticksAtOnce - 1) : 0;
  if (command === undefined || command === null) return { idleTicks: waits };
  const parsed = check(run.rules.commands, command);
  if ('fault' in parsed) {
    const type = (command as Partial<Command>).type ?? command;
    throw new Error(`It answered ${quote(type)}, which is no command: ${parsed.fault}.`);
  }
  if (JSON.stringify(parsed.value).length > LIMITS.tapeCommandLength)
    throw new Error(`It answered with a command of over ${LIMITS.tapeCommandLength} characters.`);
  return { command: parsed.value, idleTicks: waits };
}

/** Ours say what happened in a sentence. A bot's own error is named as well. */
function causeOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return (text.startsWith('It ') ? text : `It threw: ${text}`).slice(0, 300);
}

async function playOutsider(
  run: Run,
  limits: Limits,
  make: () => Outsider | Promise<Outsider>,
  pulse: Int32Array,
): Promise<Played['report']> {
  const game = playing(run, limits);
  const watched = async <T>(call: () => T | Promise<T>): Promise<T> => {
    pulse[PULSE.calls]!++;
    pulse[PULSE.isInBot] = 1;
    try {
      return await call();
    } finally {
      pulse[PULSE.isInBot] = 0;
    }
  };
  let [bot, stalls]: [Outsider | undefined, number] = [undefined, 0];
  try {
    for (let turn = game.next(); ;) {
      if (turn.done) return turn.value;
      const { ticks, result } = turn.value;
      [pulse[PULSE.ticks], pulse[PULSE.deaths]] = [ticks, run.summary.deaths];
      stalls = result?.ok === true || run.rules.advance ? 0 : stalls + 1;
      let move: Move;
      try {
        if (stalls > MOST_STALLS)
          throw new Error(
            `It made no move ${MOST_STALLS} times in a row.${result?.ok === false ? ` The last was refused: ${result.reason}` : ''}`,
          );
        const known = (bot ??= await watched(make));
        move = moveIn(run, await watched(() => known.ask(run)));
      } catch (error) {
        return { outcome: 'lost', ticks, deaths: run.summary.deaths, hash: run.hash(), cause: causeOf(error) };
      }
      // Outside the `try`, since a fault of the rules is not the bot's.
      turn = game.next(move);
    }
  } finally {
    bot?.end?.();
  }
}

export async function playJob(job: Job, pulse: Int32Array = new Int32Array(4)): Promise<Played> {
  const { game, options, player, until } = job;
  const { tickLimit, milestones } = PLAYERS[game];
  const limits = { maxTicks: job.maxTicks ?? tickLimit, until, milestones };
  const run = startAny(game, options);
  const tape = job.isRecorded ? new Tape(run) : undefined;
  const played = (report: Played['report']): Played => ({ report, replay: tape?.export() });
  if ('rung' in player) return played(playOut(run, botOf(game, player.rung, options.seed), limits));
  if ('command' in player)
    return played(await playOutsider(run, limits, () => programBot(player.command, job.patience), new Int32Array(4)));
  pulse[PULSE.calls]!++;
  pulse[PULSE.isInBot] = 1;
  const maker = await makerIn(player.module).finally(() => (pulse[PULSE.isInBot] = 0));
  return played(await playOutsider(run, limits, () => moduleBot(maker, game, hashValue([options.seed, 'bot'])), pulse));
}
