import type { Command } from 'commander';
import type { GameId } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { oneOf, readSeed } from '../../core/options.ts';
import { BOT_KINDS, randomBot } from '../../kit/bots/bot.ts';
import { playOut } from '../../kit/bots/play-out.ts';
import { startRun } from '../library/index.ts';
import { example, wholeNumber } from './arguments.ts';
import { printJson, printTable, progress } from './output.ts';
import { PLAYERS } from './players.ts';
import { tablesFor } from './tables.ts';

interface Flags {
  seed: string;
  runs: number;
  bot: string;
  class?: string;
  difficulty?: string;
  kit?: string;
  letter?: string;
  modifiers?: string;
  place?: string;
  boss?: string;
  until?: string;
  maxTicks?: number;
  tables?: string;
  json?: boolean;
}

/** The first run has the given seed. Each later one adds its number, and can be repeated alone with that seed. */
function seedOf(base: string, run: number): string {
  const suffix = `-${run + 1}`;
  return run === 0
    ? base
    : Array.from(base)
        .slice(0, LIMITS.seedLength - suffix.length)
        .join('') + suffix;
}

async function simulate(name: string, flags: Flags): Promise<void> {
  const game = oneOf('game', name, Object.keys(PLAYERS) as GameId[]);
  const players = PLAYERS[game]!;
  const bots = { ...players, random: randomBot };
  const makeBot =
    bots[
      oneOf(
        'bot',
        flags.bot,
        BOT_KINDS.filter((kind) => kind in bots),
      )
    ]!;
  if (flags.until !== undefined && !players.places) throw new Error(`--until names a place, and ${game} has none.`);
  const until = flags.until === undefined ? undefined : oneOf('place', flags.until, players.places!);
  const tables = await tablesFor(game, flags.tables);
  const { difficulty, kit, letter, modifiers, place, boss } = flags;
  const report = progress();
  const runs = Array.from({ length: flags.runs }, (_, index) => {
    report(`Playing run ${index + 1} of ${flags.runs}`);
    const seed = seedOf(readSeed(flags.seed), index);
    const run = startRun(game, { seed, class: flags.class, difficulty, kit, letter, modifiers, place, boss, tables });
    return {
      seed,
      ...playOut(run, makeBot(seed), {
        maxTicks: flags.maxTicks ?? players.tickLimit,
        until,
        milestones: players.milestones,
      }),
    };
  });

  if (flags.json) {
    printJson({ runs });
    return;
  }
  printTable([
    ['seed', 'outcome', 'ticks', 'deaths', 'hash'],
    ...runs.map((run) => [run.seed.replace(/\p{Cc}/gu, '?'), run.outcome, run.ticks, run.deaths, run.hash]),
  ]);
  console.log(`Won ${runs.filter((run) => run.outcome === 'won').length} of ${runs.length}.`);
}

export function define(command: Command): void {
  command
    .argument('<game>', Object.keys(PLAYERS).join(', '))
    .option('--seed <seed>', 'seed of the first run; later runs add -2, -3 and so on', 'glyphbound')
    .option('--runs <count>', 'number of runs', wholeNumber(1, 1_000_000), 1)
    .option('--bot <bot>', BOT_KINDS.join(', '), 'best')
    .option('--class <class>', 'scout, knight, mage or hunter')
    .option('--difficulty <difficulty>', 'easy, normal or hard')
    .option('--kit <kit>', 'for delve: in place of the gear of the class')
    .option('--letter <letter>', 'for delve: a letter to start with')
    .option('--modifiers <names>', 'for delve: rules to add, with commas between')
    .option('--place <place>', 'start a practice run there, with a fitting kit')
    .option('--boss <boss>', 'start a practice run against this boss')
    .option('--until <place>', 'count finishing this place as winning')
    .option(
      '--max-ticks <count>',
      'give up after this many ticks (default: enough for a whole game)',
      wholeNumber(0, 1e9),
    )
    .option('--tables <dir>', 'play party or valor with your own tables')
    .option('--json', 'print one JSON value')
    .addHelpText('after', example('sim adventure --class mage --runs 10 --until intro'))
    .action(simulate);
}
