// Delve's study: the ladder, how much runs differ from each other, and what each floor costs.
import { startAny } from '../src/apps/library/runs.ts';
import { TICKS_PER_SECOND } from '../src/core/time.ts';
import { DELVERS } from '../src/games/adventure/chapters/delve/bot/players.ts';
import { DELVE_CONTENT } from '../src/games/adventure/chapters/delve/content.ts';
import type { DelveView } from '../src/games/adventure/chapters/delve/game.ts';
import { MODIFIERS } from '../src/games/adventure/chapters/delve/modifiers.ts';
import { LAST_FLOOR } from '../src/games/adventure/chapters/delve/route.ts';
import { POINTS } from '../src/games/adventure/chapters/dungeons/rosters.ts';
import type { AdventureEvent } from '../src/games/adventure/engine/events.ts';
import { wordsIn } from '../src/games/adventure/engine/hero/spelling.ts';
import { mean, percent, type Figure, type Study } from './study.ts';

interface Trial {
  readonly name: string;
  readonly bot: 'best' | 'casual' | 'mindless';
  readonly modifiers?: readonly string[];
  /** It is played on one seed in this many. */
  readonly oneIn: number;
  /** The range of its wins. */
  readonly least?: number;
  readonly most?: number;
}

export interface Job {
  readonly trial: Trial;
  readonly seed: string;
  readonly class: string;
}

export interface Result {
  readonly outcome: string;
  readonly floor: number;
  readonly minutes: number;
  readonly letters: readonly string[];
  readonly words: readonly string[];
  /** The ordinary foes that it saw. */
  readonly foes: readonly string[];
  /** The health bars that it lost in the rooms of each floor, and against each boss. */
  readonly lost: Readonly<Record<'rooms' | 'boss', number[]>>;
  /** Where it stood at the end. */
  readonly end: string;
}

const TRIALS: readonly Trial[] = [
  { name: 'best', bot: 'best', oneIn: 1, least: 45, most: 85 },
  { name: 'casual', bot: 'casual', oneIn: 1, least: 10, most: 40 },
  { name: 'mindless', bot: 'mindless', oneIn: 1, most: 0 },
  { name: 'best, with every modifier', bot: 'best', modifiers: MODIFIERS.ids, oneIn: 3 },
];
const CLASSES = DELVE_CONTENT.classes.ids;
const FOES = Object.keys(POINTS);
const FLOORS = Array.from({ length: LAST_FLOOR }, (_, above) => above + 1);

function play({ trial, seed, class: heroClass }: Job): Result {
  const run = startAny('delve', { seed, class: heroClass, modifiers: trial.modifiers });
  const bot = DELVERS[trial.bot](seed);
  const seen = new Set<string>();
  const lost = { rooms: FLOORS.map(() => 0), boss: FLOORS.map(() => 0) };
  let view = run.glance() as DelveView;
  while (run.outcome === 'playing' && view.tick < DELVERS.tickLimit) {
    const { hero, actors, bout, delve } = view;
    const losses = lost[bout?.state === 'fighting' ? 'boss' : 'rooms'];
    for (const { kind } of actors) seen.add(kind);
    const command = bot.act(view, () => run.legal());
    if (command) run.send(command);
    for (const event of run.tick(1 + Math.max(0, bot.idleTicks ?? 0)) as AdventureEvent[])
      if (event.type === 'hit' && event.actor === hero.id)
        losses[delve.floor - 1]! += event.damage / hero.stats.maxHealth;
    view = run.glance() as DelveView;
  }
  const { hero, delve, tick, zone, bout, goal } = view;
  return {
    outcome: run.outcome,
    floor: delve.floor,
    minutes: tick / TICKS_PER_SECOND / 60,
    letters: Array.from(hero.letters),
    words: wordsIn(DELVE_CONTENT.spelling!, hero.letters).map(({ id }) => id),
    foes: FOES.filter((foe) => seen.has(foe)),
    lost,
    end: `${zone.id}, ${bout?.state === 'fighting' ? bout.boss : 'rooms'}: ${hero.fate?.cause ?? goal.text}`,
  };
}

const isWon = ({ outcome }: Result): boolean => outcome === 'won';

function varietyOf(results: readonly Result[]): Figure[] {
  const wins = results.filter(isWon);
  const shared = wins.flatMap((a, index) =>
    wins.slice(0, index).map((b) => a.letters.filter((letter) => b.letters.includes(letter)).length),
  );
  const words = [...new Set(wins.flatMap((win) => win.words))];
  const shares = words.map((word) => percent(wins, (win) => win.words.includes(word)));
  const commonest = words[shares.indexOf(Math.max(...shares))] ?? 'none';
  const met = results.map(({ foes }) => (100 * foes.length) / FOES.length);
  return [
    { name: 'Letters that two winners share', value: mean(shared), most: 2.5 },
    { name: 'Words that winners end with', value: words.length, least: 25 },
    { name: `Wins with the commonest, ${commonest}`, value: Math.max(0, ...shares), unit: '%', most: 25 },
    { name: 'Words of one winner', value: mean(wins.map((win) => win.words.length)) },
    { name: `Of the ${FOES.length} foes, the most that one run met`, value: Math.max(...met), unit: '%', most: 70 },
    { name: 'Those that a winner met', value: mean(met.filter((_, at) => isWon(results[at]!))), unit: '%' },
    { name: 'Foes that some run met', value: new Set(results.flatMap(({ foes }) => foes)).size, least: 28 },
    { name: 'A win takes', value: mean(wins.map(({ minutes }) => minutes)), unit: ' min' },
  ];
}

export const study: Study<Job, Result> = {
  seeds: 100,
  jobs: (seeds) =>
    TRIALS.flatMap((trial) =>
      seeds.flatMap((seed, at) =>
        at % trial.oneIn === 0 ? { trial, seed, class: CLASSES[at % CLASSES.length]! } : [],
      ),
    ),
  play,
  report(played) {
    const resultsOf = (name: string, heroClass?: string): Result[] =>
      played.flatMap(({ job, result }) =>
        job.trial.name === name && job.class === (heroClass ?? job.class) ? result : [],
      );
    const lostOn = (name: string, floor: number, among: 'rooms' | 'boss'): number =>
      mean(resultsOf(name).flatMap((result) => (result.floor >= floor ? result.lost[among][floor - 1]! : [])));
    const byTrial = (measure: (name: string, floor: number) => number): Record<string, number[]> =>
      Object.fromEntries(TRIALS.map(({ name }) => [name, FLOORS.map((floor) => measure(name, floor))]));
    const steps = FLOORS.map((floor) => `floor ${floor}`);
    const endless = played.filter(({ result }) => result.outcome === 'playing');
    return {
      sections: [
        {
          title: 'Wins',
          figures: [
            ...TRIALS.map(({ name, least, most }) => ({
              name,
              value: percent(resultsOf(name), isWon),
              unit: '%',
              least,
              most,
            })),
            ...CLASSES.map((id) => ({
              name: `best, as ${id}`,
              value: percent(resultsOf('best', id), isWon),
              unit: '%',
            })),
            { name: 'Runs that never ended', value: endless.length, most: 0 },
            ...endless.map(({ job, result }) => ({ name: `${job.seed}, ${job.trial.name}: ${result.end}`, value: 1 })),
          ],
        },
        { title: 'How the runs of best differ', figures: varietyOf(resultsOf('best')) },
        {
          title: 'The first two floors, for casual',
          figures: [
            ...[1, 2].map((floor) => ({
              name: `Health bars lost in the rooms of floor ${floor}`,
              value: lostOn('casual', floor, 'rooms'),
              least: 0.5,
            })),
            {
              name: 'Runs that end there',
              value: percent(resultsOf('casual'), ({ floor }) => floor <= 2),
              unit: '%',
              least: 5,
              most: 35,
            },
          ],
        },
      ],
      charts: [
        {
          title: 'Runs that get past each floor, in percent',
          steps,
          lines: byTrial((name, floor) => percent(resultsOf(name), (result) => isWon(result) || result.floor > floor)),
        },
        { title: 'Health bars lost in rooms', steps, lines: byTrial((name, floor) => lostOn(name, floor, 'rooms')) },
        { title: 'Health bars lost to the boss', steps, lines: byTrial((name, floor) => lostOn(name, floor, 'boss')) },
      ],
    };
  },
};
