import { existsSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Option, type Command } from 'commander';
import { GAME_IDS, type GameId } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { oneOf, quote, readSeed } from '../../core/options.ts';
import { REPLAY_EXTENSION } from '../../core/run/tape.ts';
import { BOT_KINDS } from '../../kit/bots/bot.ts';
import { onDisk } from '../../kit/terminal/disk.ts';
import { PLAYERS } from '../library/players.ts';
import { startAny } from '../library/runs.ts';
import type { Job, Played, Player } from '../sim/job.ts';
import { playJob } from '../sim/play-job.ts';
import { playAll } from '../sim/pool.ts';
import { describeWinRate, winRateOf, type WinRate } from '../sim/win-rate.ts';
import { example, wholeNumber } from './arguments.ts';
import { printJson, printTable, progress } from './output.ts';
import { startOptionsIn, withStartOptions } from './start-options.ts';

interface Flags {
  seed: string;
  runs: number;
  bot: string;
  botCommand?: string;
  botTimeout: number;
  ladder: boolean;
  record?: string;
  until?: string;
  maxTicks?: number;
  tables?: string;
  json?: boolean;
}

/** The rungs that a bot of your own is set beside. */
const LADDER = ['best', 'casual', 'mindless'];
/** Fewer runs of a game of turns are over before a worker would have started. */
const WORTH_A_WORKER = 20;

/** The first run has the given seed. Each later one adds its number, and can be repeated alone with that seed. */
function seedOf(base: string, run: number): string {
  const suffix = `-${run + 1}`;
  return run === 0
    ? base
    : Array.from(base)
        .slice(0, LIMITS.seedLength - suffix.length)
        .join('') + suffix;
}

function playerIn({ bot, botCommand }: Flags): Player {
  if (botCommand?.trim() === '') throw new Error('--bot-command needs a command.');
  if (botCommand !== undefined) return { command: botCommand };
  if (!/[./\\]/.test(bot)) return { rung: oneOf('bot', bot, BOT_KINDS) };
  if (!existsSync(bot)) throw new Error(`There is no bot at ${quote(bot)}.`);
  return { module: pathToFileURL(bot).href };
}

/** Later runs add their numbers to the name, as they do to the seed. */
function recordingOf(path: string, run: number): string {
  const extension = extname(path);
  return run === 0 ? path : `${path.slice(0, path.length - extension.length)}-${run + 1}${extension}`;
}

/** A recording never takes the place of a file that is none. */
function checkRecordings({ record, runs }: Flags): void {
  for (let run = 0; record !== undefined && run < runs; run++) {
    const path = recordingOf(record, run);
    if (record === '') throw new Error('--record needs a path.');
    if (existsSync(path) && extname(path) !== REPLAY_EXTENSION)
      throw new Error(`${path} exists already, and only a ${REPLAY_EXTENSION} file is written over.`);
  }
}

/** The reports of each player, in the order of the seeds. */
async function playEach(game: GameId, players: readonly Player[], flags: Flags): Promise<Played['report'][][]> {
  const { runs, record, maxTicks } = flags;
  const { places } = PLAYERS[game];
  if (flags.until !== undefined && !places) throw new Error(`--until names a place, and ${game} has none.`);
  const until = flags.until === undefined ? undefined : oneOf('place', flags.until, places!);
  const options = await startOptionsIn(game, flags);
  const jobAt = (index: number): Job => ({
    game,
    options: { ...options, seed: seedOf(readSeed(flags.seed), index % runs) },
    player: players[Math.floor(index / runs)]!,
    maxTicks,
    until,
    patience: 1000 * flags.botTimeout,
    isRecorded: record !== undefined && index < runs,
  });

  const [count, reports, tell] = [players.length * runs, players.map((): Played['report'][] => []), progress()];
  let done = 0;
  const keep = ({ report, replay }: Played, index: number): void => {
    reports[Math.floor(index / runs)]![index % runs] = report;
    if (replay) onDisk('write', recordingOf(record!, index), (path) => writeFileSync(path, replay));
    tell(`Played ${++done} of ${count} runs`);
  };
  const isOurs = 'rung' in players[0]!;
  // It also shows a bad option before any bot can be blamed for it.
  const isQuick = (): boolean => !startAny(game, jobAt(0).options).rules.advance && count < WORTH_A_WORKER;
  if (isOurs && count === 1) keep(await playJob(jobAt(0)), 0);
  else if (!isQuick() || !isOurs) await playAll(count, jobAt, keep);
  else for (let index = 0; index < count; index++) keep(await playJob(jobAt(index)), index);
  return reports;
}

const tally = (reports: readonly Played['report'][]): WinRate =>
  winRateOf(reports.filter(({ outcome }) => outcome === 'won').length, reports.length);

async function simulate(name: string, flags: Flags): Promise<void> {
  const [game, player] = [oneOf('game', name, GAME_IDS), playerIn(flags)];
  checkRecordings(flags);
  const rungs = 'rung' in player || !flags.ladder ? [] : LADDER;
  const [own, ...others] = await playEach(game, [player, ...rungs.map((rung) => ({ rung }))], flags);
  const runs = own!.map((report, index) => ({ seed: seedOf(flags.seed, index), ...report }));
  const ladder = Object.fromEntries(rungs.map((rung, at) => [rung, tally(others[at]!)]));

  if (flags.json) {
    printJson({ runs, summary: tally(runs), ...(rungs.length > 0 && { ladder }) });
    return;
  }
  const shown = (text = ''): string => text.replace(/\p{Cc}/gu, '?');
  printTable([
    ['seed', 'outcome', 'ticks', 'deaths', 'hash', runs.some(({ cause }) => cause) ? 'cause' : ''],
    ...runs.map((run) => [shown(run.seed), run.outcome, run.ticks, run.deaths, run.hash, shown(run.cause)]),
  ]);
  console.log(describeWinRate(tally(runs)));
  if (rungs.length > 0) console.log('Our bots, on the same seeds:');
  printTable(Object.entries(ladder).map(([rung, rate]) => [`  ${rung}`, describeWinRate(rate)]));
}

export function define(command: Command): void {
  command
    .argument('<game>', GAME_IDS.join(', '))
    .option('--seed <seed>', 'seed of the first run; later runs add -2, -3 and so on', 'glyphbound')
    .option('--runs <count>', 'number of runs, which are spread over the cores', wholeNumber(1, 1_000_000), 1)
    .option('--bot <bot>', `${BOT_KINDS.join(', ')}, or the path of your module`, 'best')
    .addOption(new Option('--bot-command <command>', 'your program, which talks JSON lines').conflicts('bot'))
    .option('--bot-timeout <seconds>', 'how long your bot may take over one move', wholeNumber(1, 3600), 10)
    .option('--no-ladder', 'do not play our bots on the same seeds as yours')
    .option('--record <file>', 'write a replay to watch; later runs add -2, -3 and so on')
    .option('--until <place>', 'count finishing this place as winning')
    .option(
      '--max-ticks <count>',
      'give up after this many ticks (default: enough for a whole game)',
      wholeNumber(0, 1e9),
    )
    .option('--json', 'print one JSON value');
  withStartOptions(command).addHelpText('after', example('sim valor --bot ./mine.js --runs 100')).action(simulate);
}
