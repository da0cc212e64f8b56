import { bardBot, casualBot, mindlessBot } from '../src/games/cards/bot/bard.ts';
import { BUILDS } from '../src/games/cards/bot/builds.ts';
import { playRun } from '../src/games/cards/bot/sweep.ts';
import { AUGMENTS } from '../src/games/cards/content/augments.ts';
import { CARDS } from '../src/games/cards/content/cards.ts';
import { FOES } from '../src/games/cards/content/foes.ts';
import { INSTRUMENTS } from '../src/games/cards/content/instruments.ts';
import { MUSICIANS } from '../src/games/cards/content/musicians.ts';
import type { CardsCommand } from '../src/games/cards/rules/commands.ts';
import { BOSS_EVERY, FLOORS } from '../src/games/cards/rules/foe.ts';
import { mean, percent, type Figure, type Section, type Study } from './study.ts';

interface Job {
  readonly bot: 'best' | 'casual' | 'mindless';
  readonly seed: string;
  readonly instrument: string;
  readonly level: number;
  readonly build?: string;
}

interface Result {
  readonly won: boolean;
  readonly floor: number;
  readonly foes: readonly (string | null)[];
  readonly augment: string | null;
  readonly biggestTurn: number;
  /** By floor: the most damage of one turn, the health that its fight cost, and the turns that it took. */
  readonly peaks: number[];
  readonly costs: number[];
  readonly turns: number[];
  /** Each card and musician of a reward, and whether it was taken. */
  readonly offers: [id: string, wasTaken: boolean][];
}

type Played = Job & Result;

/** `casual` plays this many runs for each seed, since it is quick and its wins are split among the augments. */
const CASUAL_RUNS = 16;

function prizeOf(command: CardsCommand): string[] {
  return command.type === 'add' ? [command.kind] : command.type === 'hire' ? [command.musician] : [];
}

function play({ bot, build, ...options }: Job): Result {
  const player = { best: () => bardBot(build ? BUILDS[build] : undefined), casual: casualBot, mindless: mindlessBot }[
    bot
  ];
  const [peaks, costs, offers]: [number[], number[], Result['offers']] = [[], [], []];
  const end = playRun(options, player(options.seed), ({ fight, floor, dialog }, command) => {
    if (fight && command.type === 'perform') {
      peaks[floor - 1] = Math.max(peaks[floor - 1] ?? 0, fight.preview.dealt);
      costs[floor - 1] = (costs[floor - 1] ?? 0) + fight.standing.health - fight.preview.health;
    }
    const offered = new Set(dialog?.options.flatMap((option) => prizeOf(option.command)));
    for (const id of offered) offers.push([id, prizeOf(command).includes(id)]);
  });
  const { phase, floor, foes, augment, biggestTurn, song } = end;
  const turns = song.map((bars) => bars.length);
  return { won: phase === 'won', floor, foes, augment, biggestTurn, peaks, costs, turns, offers };
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

function wins(name: string, runs: readonly Played[], range: Pick<Figure, 'least' | 'most'>): Figure {
  return { name, value: percent(runs, ({ won }) => won), unit: '%', ...range };
}

/** The lowest few and the highest few, with every figure that lies outside its range. */
function extremes(title: string, figures: readonly Figure[]): Section {
  const sorted = figures.toSorted((a, b) => a.value - b.value);
  const isInside = ({ value, least = 0, most = 100 }: Figure): boolean => value >= least && value <= most;
  return { title, figures: sorted.filter((figure, at) => at < 4 || at >= sorted.length - 4 || !isInside(figure)) };
}

function takeRates(title: string, all: readonly { id: string; name: string }[], runs: readonly Played[]): Section {
  const offers = runs.flatMap((run) => run.offers);
  const rateOf = (id: string): number =>
    percent(
      offers.filter(([each]) => each === id),
      ([, wasTaken]) => wasTaken,
    );
  return extremes(
    title,
    all.map(({ id, name }) => ({ name, value: rateOf(id), unit: '%', least: 3, most: 90 })),
  );
}

function losses(bot: string, runs: readonly Played[]): Figure[] {
  const killers = runs.filter(({ won }) => !won).map(({ foes, floor }) => FOES.get(foes[floor - 1]!));
  const shares = FOES.all
    .filter(({ rank }) => rank === 'boss')
    .map((boss) => ({ boss, share: percent(killers, (foe) => foe === boss) }));
  const worst = shares.reduce((a, b) => (b.share > a.share ? b : a));
  return [
    {
      name: `${bot}: most to one boss (${worst.boss.name}), of ${killers.length}`,
      value: worst.share,
      unit: '%',
      most: 40,
    },
    {
      name: `${bot}: outside boss fights`,
      value: percent(killers, ({ rank }) => rank !== 'boss'),
      unit: '%',
      least: 20,
    },
  ];
}

function ordinaryCost(bot: string, runs: readonly Played[]): Figure {
  const costs = runs.flatMap(({ foes, costs }) => costs.filter((_, at) => FOES.get(foes[at]!).rank === 'enemy'));
  return { name: `${bot}: health that an ordinary fight costs`, value: mean(costs) };
}

export const study: Study<Job, Result> = {
  seeds: 100,
  play,

  jobs: (seeds) =>
    seeds.flatMap((seed): Job[] => [
      ...INSTRUMENTS.ids.flatMap((instrument): Job[] => {
        const run = { seed: `${seed} ${instrument}`, instrument, level: 1 };
        return [
          { ...run, bot: 'best' },
          { ...run, bot: 'best', level: 10 },
          { ...run, bot: 'mindless' },
          ...Array.from({ length: CASUAL_RUNS }, (_, at): Job => ({
            ...run,
            bot: 'casual',
            seed: `${run.seed} ${at}`,
          })),
        ];
      }),
      ...Object.entries(BUILDS).map(([build, { instrument }]): Job => ({
        bot: 'best',
        seed,
        instrument,
        level: 1,
        build,
      })),
    ]),

  report(played) {
    const all = played.map(({ job, result }): Played => ({ ...job, ...result }));
    const runsOf = (bot: Job['bot'], level = 1): Played[] =>
      all.filter((run) => run.bot === bot && run.level === level && !run.build);
    const [best, legend, casual, mindless] = [runsOf('best'), runsOf('best', 10), runsOf('casual'), runsOf('mindless')];
    const ladder = INSTRUMENTS.all.flatMap(({ id, name }): Figure[] => {
      const own = (runs: Played[]): Played[] => runs.filter(({ instrument }) => instrument === id);
      const won = own(best).filter((run) => run.won);
      const biggest = median(won.map(({ biggestTurn }) => biggestTurn));
      const growth = median(won.map(({ peaks }) => peaks.at(-1)! / peaks[0]!));
      return [
        wins(`${name}: mindless wins`, own(mindless), { most: 1.99 }),
        wins(`${name}: casual wins`, own(casual), { least: 15, most: 40 }),
        {
          name: `${name}: casual passes the first boss`,
          value: percent(own(casual), ({ floor }) => floor > BOSS_EVERY),
          unit: '%',
          least: 80,
        },
        wins(`${name}: best wins`, own(best), { least: 70 }),
        wins(`${name}: best wins on level 10`, own(legend), { least: 10, most: 40 }),
        { name: `${name}: median biggest turn of best's wins`, value: biggest, least: 200 },
        {
          name: `${name}: their biggest turn of the last floor, against the first`,
          value: growth,
          unit: '×',
          least: 10,
        },
      ];
    });
    const usual = percent(casual, ({ won }) => won);
    const near = { least: Math.round(usual / 2), most: Math.round(1.6 * usual) };
    const floors = Array.from({ length: FLOORS }, (_, at) => at);
    const curves = (of: (runs: Played[], at: number) => number): Record<string, number[]> =>
      Object.fromEntries(
        Object.entries({ best, 'best, level 10': legend, casual, mindless }).map(([name, runs]) => [
          name,
          floors.map((at) => of(runs, at)),
        ]),
      );
    const steps = floors.map((at) => String(at + 1));
    const drafted = [...best, ...legend];
    return {
      sections: [
        { title: 'The ladder', figures: ladder },
        {
          title: 'Wins of best with each build',
          figures: Object.keys(BUILDS).map((build) =>
            wins(
              build,
              all.filter((run) => run.build === build),
              { least: 50 },
            ),
          ),
        },
        { title: 'Losses', figures: [...losses('casual', casual), ...losses('best, levels 1 and 10', drafted)] },
        { title: 'Ordinary fights', figures: [ordinaryCost('casual', casual), ordinaryCost('best', best)] },
        takeRates(
          'Cards that best takes least and most when offered',
          CARDS.all.filter(({ rarity }) => rarity === 'common' || rarity === 'rare'),
          drafted,
        ),
        takeRates('Musicians that best takes least and most when offered', MUSICIANS.all, drafted),
        extremes(
          'Augments that casual wins least and most with',
          AUGMENTS.all.map(({ id, name }) =>
            wins(
              name,
              casual.filter(({ augment }) => augment === id),
              near,
            ),
          ),
        ),
      ],
      charts: [
        {
          title: 'Runs that win each floor, %',
          steps,
          lines: curves((runs, at) => percent(runs, ({ won, floor }) => won || floor > at + 1)),
        },
        {
          title: 'Median biggest turn',
          steps,
          lines: curves((runs, at) => median(runs.flatMap(({ peaks }) => peaks[at] ?? []))),
        },
        {
          title: 'Health that a fight costs',
          steps,
          lines: curves((runs, at) => mean(runs.flatMap(({ costs }) => costs[at] ?? []))),
        },
        {
          title: 'Turns that a fight takes',
          steps,
          lines: curves((runs, at) => mean(runs.flatMap(({ turns }) => turns[at] ?? []))),
        },
      ],
    };
  },
};
