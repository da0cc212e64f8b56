// What finished runs add up to, and what that unlocks. Nothing is kept but the runs themselves.
import { timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { KITS } from './loadout.ts';
import { MODIFIERS, modifiersOf, type Modifier } from './modifiers.ts';

/** By the name of a tally: the deed that it counts. */
const DEEDS = {
  slain: 'slay',
  unscathed: 'flawless',
  counters: 'counter',
  spells: 'cast',
  secrets: 'room:secret',
  purchases: 'buy:ware',
  gambles: 'gamble',
  deals: 'deal',
  dilemmas: 'dilemma',
  bosses: 'beat',
  pots: 'smash:pot',
} as const;

/** The counts of one run. One that an earlier release did not keep is missing. */
export type Tallies = Readonly<Partial<Record<keyof typeof DEEDS | 'leaders' | 'modifiers', number>>>;

/** What feats ask of a finished run. */
export interface Exploit {
  readonly class: string;
  readonly floor: number;
  /** Missing after a win. */
  readonly cause?: string;
  readonly tallies?: Tallies;
}

export function talliesOf(hero: Hero): Tallies {
  const leaders = Object.entries(hero.deeds).filter(([deed]) => deed.startsWith('slay:gold-'));
  return {
    ...Object.fromEntries(Object.entries(DEEDS).map(([name, deed]) => [name, timesDone(hero, deed)])),
    leaders: leaders.reduce((sum, [, count]) => sum + count, 0),
    modifiers: modifiersOf(hero).length,
  };
}

type Measure = (runs: readonly Exploit[]) => number;

const winsAmong = (runs: readonly Exploit[]): Exploit[] => runs.filter(({ cause }) => cause === undefined);
const countsOf = (runs: readonly Exploit[], name: keyof Tallies): number[] =>
  runs.map((run) => run.tallies?.[name] ?? 0);
const highest = (counts: readonly number[]): number => counts.reduce((best, count) => Math.max(best, count), 0);

function inAll(name: keyof Tallies): Measure {
  return (runs) => countsOf(runs, name).reduce((sum, count) => sum + count, 0);
}

function inOneRun(name: keyof Tallies): Measure {
  return (runs) => highest(countsOf(runs, name));
}

const deepest: Measure = (runs) => highest(runs.map(({ floor }) => floor));

export interface Feat {
  readonly text: string;
  readonly need: number;
  readonly measure: Measure;
  /** It unlocks a kit, or else some letters. */
  readonly kit?: string;
  readonly letters: readonly string[];
}

const forKit = (kit: string, text: string, need: number, measure: Measure): Feat => ({
  text,
  need,
  measure,
  kit,
  letters: [],
});
const forLetters = (letters: string, text: string, need: number, measure: Measure): Feat => ({
  text,
  need,
  measure,
  letters: Array.from(letters),
});

/** Between them they unlock every kit and every letter. */
export const FEATS: readonly Feat[] = [
  forLetters('EB', 'Reach the third floor', 3, deepest),
  forLetters('AD', 'Come through 5 fights unscathed in one run', 5, inOneRun('unscathed')),
  forLetters('CR', 'Counter 40 blows with a well-timed dodge', 40, inAll('counters')),
  forLetters('PJ', 'Smash 40 pots', 40, inAll('pots')),
  forLetters('OW', 'Settle 5 rare rooms', 5, inAll('dilemmas')),
  forLetters('IS', 'Reach the last floor', 6, deepest),
  forLetters('GH', 'Slay 60 gold leaders', 60, inAll('leaders')),
  forLetters('KT', 'Slay 1,000 foes', 1000, inAll('slain')),
  forLetters('FL', 'Play the slot machines 30 times', 30, inAll('gambles')),
  forLetters('MN', 'Beat 30 bosses', 30, inAll('bosses')),
  forLetters('UV', 'Come through 20 fights unscathed in one run', 20, inOneRun('unscathed')),
  forLetters(
    'XY',
    'Win as each of the four classes',
    4,
    (runs) => new Set(winsAmong(runs).map((run) => run.class)).size,
  ),
  forLetters('QZ', 'Win with 5 modifiers', 5, (runs) => inOneRun('modifiers')(winsAmong(runs))),
  forKit('sapper', 'Find 5 secret rooms', 5, inAll('secrets')),
  forKit('drover', 'Beat 10 bosses', 10, inAll('bosses')),
  forKit('merchant', 'Buy 8 wares in one run', 8, inOneRun('purchases')),
  forKit('fencer', 'Counter 40 blows in one run', 40, inOneRun('counters')),
  forKit('firebrand', 'Cast 300 spells', 300, inAll('spells')),
  forKit('zealot', 'Make 3 deals at blood altars in one run', 3, inOneRun('deals')),
];

/** Each win opens this many more modifiers. */
export const MODIFIERS_PER_WIN = 3;

export function openModifiers(runs: readonly Exploit[]): readonly Modifier[] {
  return MODIFIERS.all.slice(0, MODIFIERS_PER_WIN * winsAmong(runs).length);
}

export function isAchieved(feat: Feat, runs: readonly Exploit[]): boolean {
  return feat.measure(runs) >= feat.need;
}

/** The feat that is furthest along, of those not yet done. */
export function nearestFeat(runs: readonly Exploit[]): Feat | undefined {
  const share = ({ measure, need }: Feat): number => measure(runs) / need;
  return FEATS.filter((feat) => !isAchieved(feat, runs)).sort((a, b) => share(b) - share(a))[0];
}

/** Such as "the Sapper's kit" or "the letters E and B". */
export function prizeOf({ kit, letters }: Feat): string {
  return kit ? `the ${KITS.get(kit).name}'s kit` : `the letters ${letters.join(' and ')}`;
}
