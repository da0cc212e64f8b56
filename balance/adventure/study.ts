// The adventure's ladder and its table of fights, growth and pace. docs/balance.md gives the method of each figure.
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { mean, percent, sum, type Chart, type Figure, type Report, type Section, type Study } from '../study.ts';
import { playJourney, type Job, type Journey, type Stay } from './journey.ts';

const CLASSES = CONTENT.classes.ids;
const LANDS = [
  'hills',
  'barrow',
  'desert',
  'volcano',
  'ocean',
  'glacier',
  'aether',
  'jungle',
  'cave',
  'rainbow',
  'void',
];

type Played = readonly { readonly job: Job; readonly result: Journey }[];

/** Every class plays each seed on normal. Easy and hard take the classes in turn. */
function jobsFor(seed: string, index: number): Job[] {
  const normal = { seed, difficulty: 'normal' } as const;
  const inTurn = { ...normal, class: CLASSES[index % CLASSES.length]! };
  return [
    ...CLASSES.flatMap((id) => (['best', 'casual', 'mindless'] as const).map((bot) => ({ ...normal, class: id, bot }))),
    ...CLASSES.map((id) => ({ ...normal, class: id, bot: 'casual', isBare: true }) as const),
    { ...inTurn, bot: 'casual', difficulty: 'easy' },
    { ...inTurn, bot: 'best', difficulty: 'hard' },
  ];
}

function journeysOf(played: Played, wanted: Partial<Job>): Journey[] {
  const like = { difficulty: 'normal', isBare: undefined, ...wanted };
  return played
    .filter(({ job }) => Object.entries(like).every(([key, value]) => job[key as keyof Job] === value))
    .map(({ result }) => result);
}

const deathsOf = ({ stays }: Journey): number => sum(Object.values(stays).map(({ deaths }) => deaths));
const staysIn = (journeys: readonly Journey[], land: string): Stay[] =>
  journeys.flatMap(({ stays }) => stays[land] ?? []);
const all = { unit: '%', least: 100 };

function ladderOf(played: Played): Section {
  const byClass = CLASSES.flatMap((id): Figure[] => {
    const [best, casual, mindless] = (['best', 'casual', 'mindless'] as const).map((bot) =>
      journeysOf(played, { class: id, bot }),
    ) as [Journey[], Journey[], Journey[]];
    return [
      { name: `${id}: best ends`, value: percent(best, ({ isWon }) => isWon), ...all },
      { name: `${id}: casual ends`, value: percent(casual, ({ isWon }) => isWon), ...all },
      { name: `${id}: casual's deaths`, value: mean(casual.map(deathsOf)), least: 5, most: 25 },
      {
        name: `${id}: casual's deaths in its worst place`,
        value: Math.max(...LANDS.map((land) => mean(staysIn(casual, land).map(({ deaths }) => deaths)) || 0)),
        most: 5,
      },
      {
        name: `${id}: mindless dies in the Hills`,
        value: percent(mindless, ({ stays }) => (stays.hills?.deaths ?? 0) > 0),
        ...all,
      },
    ];
  });
  const bare = played.filter(({ job }) => job.isBare);
  const equipped = bare.flatMap(({ job }) => journeysOf(played, { seed: job.seed, class: job.class, bot: 'casual' }));
  return {
    title: 'The ladder',
    figures: [
      ...byClass,
      {
        name: "casual's deaths on easy",
        value: mean(journeysOf(played, { difficulty: 'easy' }).map(deathsOf)),
        most: 3,
      },
      {
        name: "best's deaths on hard",
        value: mean(journeysOf(played, { difficulty: 'hard' }).map(deathsOf)),
        least: 3,
      },
      {
        name: "casual's deaths with no active or passive",
        value: sum(bare.map(({ result }) => deathsOf(result))) / sum(equipped.map(deathsOf)),
        unit: '×',
        least: 2,
      },
    ],
  };
}

/** A line for each class, over the lands. */
function chartOf(
  played: Played,
  title: string,
  measure: (stays: Stay[]) => number,
  band?: Chart['band'],
  bot: Job['bot'] = 'best',
): Chart {
  const lines = CLASSES.map(
    (id) => [id, LANDS.map((land) => measure(staysIn(journeysOf(played, { class: id, bot }), land)))] as const,
  );
  return { title, steps: LANDS, lines: Object.fromEntries(lines), band };
}

/** The lowest and the highest point of a chart. */
function extremesOf({ title, steps, lines }: Chart, least?: number, most?: number, unit?: string): Figure[] {
  const points = Object.entries(lines)
    .flatMap(([line, values]) => values.map((value, at) => ({ value, where: `${line}, ${steps[at]!}` })))
    .filter(({ value }) => Number.isFinite(value))
    .sort((a, b) => a.value - b.value);
  const [low, high] = [points[0]!, points.at(-1)!];
  return [
    ...(least === undefined ? [] : [{ name: `${title}: lowest (${low.where})`, value: low.value, unit, least }]),
    ...(most === undefined ? [] : [{ name: `${title}: highest (${high.where})`, value: high.value, unit, most }]),
  ];
}

function growthOf(best: readonly Journey[]): Section {
  const shareAt = (first: string): number =>
    mean(best.map(({ firsts, seconds }) => (100 * (firsts[first]?.seconds ?? seconds)) / seconds));
  const dungeonsAt = (first: string): number => mean(best.flatMap(({ firsts }) => firsts[first]?.dungeons ?? []));
  const leftOf = (item: string): number => mean(best.map(({ left, earned }) => (100 * left[item]!) / earned[item]!));
  return {
    title: 'Growth and pace, for best',
    figures: [
      { name: 'Dungeons entered before an iron weapon', value: dungeonsAt('weapon:uncommon'), most: 0.5 },
      { name: 'Dungeons entered before a gold weapon', value: dungeonsAt('weapon:rare'), least: 0.5, most: 1.5 },
      { name: 'Dungeons entered before a T4 weapon', value: dungeonsAt('weapon:epic'), least: 1.5, most: 3.5 },
      {
        name: 'Share of the game before a legendary weapon',
        value: shareAt('weapon:legendary'),
        unit: '%',
        least: 67,
        most: 99,
      },
      { name: 'Share of the game before level 20', value: shareAt('level:20'), unit: '%', least: 80, most: 99 },
      { name: 'Coins left, of those earned', value: leftOf('coin'), unit: '%', most: 25 },
      { name: 'Experience left, of that earned', value: leftOf('xp'), unit: '%', most: 25 },
      { name: 'Masteries still to buy', value: mean(best.map(({ left }) => left.masteries!)), least: 1 },
      {
        name: 'Walking with nothing happening',
        value: mean(best.map(({ idleSeconds, seconds }) => (100 * idleSeconds) / seconds)),
        unit: '%',
        most: 20,
      },
    ],
  };
}

function report(played: Played): Report {
  const best = journeysOf(played, { bot: 'best' });
  const bosses = CONTENT.bosses.ids.filter((id) => best.some(({ fights }) => id in fights));
  const lengthsOf = (title: string, steps: string[], band?: Chart['band']): Chart => ({
    title,
    steps,
    band,
    lines: Object.fromEntries(
      CLASSES.map((id) => [
        id,
        steps.map((boss) =>
          mean(journeysOf(played, { class: id, bot: 'best' }).flatMap(({ fights }) => fights[boss] ?? [])),
        ),
      ]),
    ),
  });
  const isChampion = (id: string): boolean => id.startsWith('champion');
  const slaying = chartOf(
    played,
    'Blows to slay an ordinary foe',
    (stays) => mean(stays.flatMap((stay) => stay.blowsToSlay)),
    [2, 5],
  );
  const atOnce = chartOf(
    played,
    'Foes that die to one blow',
    (stays) =>
      percent(
        stays.flatMap((stay) => stay.blowsToSlay),
        (blows) => blows === 1,
      ),
    [0, 20],
  );
  const falling = chartOf(
    played,
    'Ordinary blows that slay the hero',
    (stays) => 1 / mean(stays.flatMap((stay) => stay.blowsToFall.map((blows) => 1 / blows))),
    [6, 16],
  );
  const standing = chartOf(played, 'Health bars lost in 20 s of standing in a pack', (stays) =>
    mean(stays.flatMap((stay) => stay.standing)),
  );
  const champions = lengthsOf('Seconds against a champion', bosses.filter(isChampion));
  const others = lengthsOf(
    'Seconds against a boss',
    bosses.filter((id) => !isChampion(id)),
    [60, 180],
  );
  const minutesOf = (bot: Job['bot']): number => mean(journeysOf(played, { bot }).map(({ seconds }) => seconds / 60));
  const knights = journeysOf(played, { class: 'knight', bot: 'best' });
  const stuck = played.filter(({ job, result }) => job.bot !== 'mindless' && !result.isWon);
  return {
    sections: [
      ladderOf(played),
      {
        title: 'Fights, for best, over every class and land',
        figures: [
          ...extremesOf(slaying, 2, 5),
          ...extremesOf(atOnce, undefined, 20, '%'),
          ...extremesOf(falling, 6, 16),
          ...extremesOf(standing, 1),
          ...extremesOf(champions, 30),
          ...extremesOf(others, 60, 180),
          {
            name: "A Knight's casts for each swing",
            value: sum(knights.map(({ casts }) => casts)) / sum(knights.map(({ swings }) => swings)),
            most: 1,
          },
        ],
      },
      growthOf(best),
      {
        title: 'Length',
        figures: [
          { name: 'The story, by casual', value: minutesOf('casual'), unit: ' min' },
          { name: 'The whole, by best', value: minutesOf('best'), unit: ' min' },
        ],
      },
      {
        title: 'Deaths in games that were not ended',
        figures: stuck.map(({ job, result }) => ({
          name: `${Object.values(job).join(' ')}, in ${result.end}`,
          value: deathsOf(result),
        })),
      },
    ],
    charts: [
      slaying,
      atOnce,
      falling,
      standing,
      champions,
      others,
      chartOf(played, 'Level on leaving', (stays) => mean(stays.map(({ level }) => level))),
      chartOf(played, 'Minutes', (stays) => mean(stays.map(({ seconds }) => seconds / 60))),
      chartOf(played, "casual's deaths", (stays) => mean(stays.map(({ deaths }) => deaths)), [0, 5], 'casual'),
    ],
  };
}

export const study: Study<Job, Journey> = {
  seeds: 10,
  jobs: (seeds) => seeds.flatMap(jobsFor),
  play: playJourney,
  report,
};
