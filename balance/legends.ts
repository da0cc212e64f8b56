// What the studies of the two Legends games share.
import { startAny } from '../src/apps/library/runs.ts';
import { legendsBot } from '../src/games/legends/bot/players.ts';
import type { Temper } from '../src/games/legends/bot/search.ts';
import type { Roster } from '../src/games/legends/rules/roster.ts';
import type { LegendsView } from '../src/games/legends/rules/state.ts';
import { randomBot } from '../src/kit/bots/bot.ts';
import { mean, percent, sum, type Figure, type Study } from './study.ts';

export interface Trial {
  readonly name: string;
  readonly rung: Temper['rung'] | 'random';
  readonly difficulty?: string;
  readonly forbidden?: readonly string[];
  /** The range of its wins or, with commands forbidden, of the points that this costs `best`. */
  readonly least?: number;
  readonly most?: number;
}

export interface Result {
  readonly outcome: string;
  /** How many places it finished. */
  readonly finished: number;
  readonly commands: Readonly<Record<string, number>>;
  /** What the party began with and won, not counting sales. */
  readonly earned: number;
  readonly left: number;
}

const SHOPPING = ['shop', 'buy', 'sell', 'outfit', 'close'];
const MOST_COMMANDS = 20_000;

export const LADDER: readonly Trial[] = [
  { name: 'best', rung: 'best', least: 70 },
  { name: 'casual', rung: 'casual', least: 30, most: 60 },
  { name: 'mindless', rung: 'mindless', most: 9.9 },
  { name: 'random', rung: 'random', most: 0 },
  { name: 'best, on hard', rung: 'best', difficulty: 'hard', least: 20, most: 60 },
  { name: 'casual, on easy', rung: 'casual', difficulty: 'easy' },
  { name: 'skills', rung: 'best', forbidden: ['skill'], least: 20 },
];

export function playLegends(
  game: 'party' | 'valor',
  { rung, difficulty, forbidden }: Trial,
  seed: string,
  tables?: Roster,
): Result {
  const run = startAny(game, { seed, difficulty, tables });
  const bot = rung === 'random' ? randomBot(seed) : legendsBot(game, rung, seed, forbidden);
  const purse = (view: LegendsView): number => sum(view.heroes.map(({ gold }) => gold));
  const commands: Record<string, number> = {};
  let view = run.glance() as LegendsView;
  let [earned, left] = [purse(view), purse(view)];
  for (let count = 0; run.outcome === 'playing' && count < MOST_COMMANDS; count++) {
    const command = bot.act(view, () => run.legal())!;
    const result = run.send(command);
    if (!result.ok) throw new Error(`With the seed ${seed}, ${rung} was refused: ${result.reason}`);
    commands[command.type] = (commands[command.type] ?? 0) + 1;
    view = run.glance() as LegendsView;
    if (!SHOPPING.includes(command.type)) earned += Math.max(0, purse(view) - left);
    left = purse(view);
  }
  return { outcome: run.outcome, finished: run.summary.finished?.length ?? 0, commands, earned, left };
}

/** How the best bot spends its commands and its gold. */
export function habitsOf(results: readonly Result[]): Figure[] {
  const count = (isCounted: (type: string) => boolean): number =>
    sum(
      results.flatMap(({ commands }) => Object.entries(commands).map(([type, times]) => (isCounted(type) ? times : 0))),
    );
  // Choosing a hero is left out, since counting it would flatter the share of shopping.
  const share = (...types: string[]): number =>
    (100 * count((type) => types.includes(type))) / count((type) => type !== 'select');
  const wins = results.filter(({ outcome }) => outcome === 'won');
  return [
    { name: 'Shopping, of its commands', value: share(...SHOPPING), unit: '%', most: 15 },
    { name: 'Skills, of its commands', value: share('skill'), unit: '%' },
    { name: 'Teleport, recall and changing rows', value: share('teleport', 'recall', 'shift'), unit: '%' },
    {
      name: 'Gold left after a win',
      value: mean(wins.map(({ left, earned }) => (100 * left) / earned)),
      unit: '%',
      most: 30,
    },
  ];
}

export function legendsStudy(
  game: 'party' | 'valor',
  places: readonly { readonly name: string }[],
  trials: readonly Trial[],
): Study<{ trial: Trial; seed: string }, Result> {
  return {
    seeds: 200,
    jobs: (seeds) => trials.flatMap((trial) => seeds.map((seed) => ({ trial, seed }))),
    play: ({ trial, seed }) => playLegends(game, trial, seed),
    report(played) {
      const resultsOf = (name: string): Result[] =>
        played.filter(({ job }) => job.trial.name === name).map(({ result }) => result);
      const wins = (name: string): number => percent(resultsOf(name), ({ outcome }) => outcome === 'won');
      const rungs = trials.filter(({ forbidden }) => !forbidden);
      const bans = trials.filter(({ forbidden }) => forbidden);
      const unfinished = played.filter(
        ({ job, result }) => result.outcome === 'playing' && job.trial.rung !== 'random',
      );
      const reached = (name: string): number[] =>
        places.map((_, place) => percent(resultsOf(name), ({ finished }) => finished > place));
      return {
        sections: [
          {
            title: 'Wins',
            figures: [
              ...rungs.map(({ name, least, most }) => ({ name, value: wins(name), unit: '%', least, most })),
              { name: 'Games that never ended', value: unfinished.length, most: 0 },
            ],
          },
          {
            title: 'Points that best loses without',
            figures: bans.map(({ name, least }) => ({ name, value: wins('best') - wins(name), least })),
          },
          { title: 'How best plays', figures: habitsOf(resultsOf('best')) },
        ],
        charts: [
          {
            title: 'Games that get past each place, in percent',
            steps: places.map(({ name }) => name),
            lines: Object.fromEntries(
              trials.map(({ name, forbidden }) => [forbidden ? `no ${name}` : name, reached(name)]),
            ),
          },
        ],
      };
    },
  };
}
