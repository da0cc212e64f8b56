import { pick, shuffled, stream, type Stream } from '../../../../core/random.ts';
import type { Theme } from '../../engine/dungeon/floor-plan.ts';
import { BARROW, CAVE, GLACIER, THEMES, VOLCANO } from '../dungeons/themes.ts';
import { NO_OMEN, OMENS, type Omen } from './omens.ts';

export const LAST_FLOOR = 6;

interface Lair {
  readonly theme: Theme;
  readonly boss: string;
  /** The first floor that it can be. */
  readonly from: number;
}

/** One floor that a run can take. */
export interface Leg extends Pick<Lair, 'theme' | 'boss'> {
  readonly omen: Omen;
}

const lairs = (theme: Theme, from: number, ...bosses: string[]): Lair[] =>
  bosses.map((boss) => ({ theme, boss, from }));

const KEEPERS = lairs(BARROW, 3, 'champion-hound', 'serpent');
const ALPHABETS = [
  ...lairs(VOLCANO, 4, 'fire-alphabet'),
  ...lairs(GLACIER, 4, 'water-alphabet'),
  ...lairs(CAVE, 4, 'earth-alphabet'),
];
const OTHERS = [
  ...lairs(VOLCANO, 2, 'champion-drake', 'labyrinth'),
  ...lairs(GLACIER, 2, 'champion-bear'),
  ...lairs(CAVE, 2, 'champion-minotaur', 'thief'),
  ...lairs(BARROW, 5, 'question-mark'),
];

/** Deals eight lairs out to floors 2 to 5, two of different themes to each. */
function deal(random: Stream, middle: readonly Lair[]): Lair[][] {
  for (;;) {
    const order = shuffled(random, middle);
    const forks = [0, 2, 4, 6].map((at) => order.slice(at, at + 2));
    const isSound = (fork: readonly Lair[], index: number): boolean =>
      fork[0]!.theme !== fork[1]!.theme && fork.every(({ from }) => from <= index + 2);
    if (forks.every(isSound)) return forks;
  }
}

/** The legs on offer for each floor: the Barrow, four choices of two, and one of two Alphabets. No boss comes twice. */
export function routeOf(seed: string): Leg[][] {
  const random = stream(seed, 'route');
  const first = pick(random, KEEPERS);
  const [early, ...last] = shuffled(random, ALPHABETS) as [Lair, ...Lair[]];
  const forks = [...deal(random, [...KEEPERS.filter((keeper) => keeper !== first), early, ...OTHERS]), last];
  const withOmens = (fork: readonly Lair[]): Leg[] => {
    const omens = shuffled(random, OMENS);
    return fork.map(({ theme, boss }, side) => ({ theme, boss, omen: omens[side]! }));
  };
  return [[{ theme: first.theme, boss: first.boss, omen: NO_OMEN }], ...forks.map(withOmens)];
}

/** Stairs that are older than the route, as in a save of an earlier release, may lead off it. */
export function legOf(seed: string, place: string): Leg {
  const floor = floorNumber(place);
  const leadsThere = ({ theme }: Pick<Leg, 'theme'>): boolean => placeOf(floor, theme) === place;
  const { theme, boss } = (floor === LAST_FLOOR ? ALPHABETS : OTHERS).find(leadsThere)!;
  return routeOf(seed)[floor - 1]!.find(leadsThere) ?? { theme, boss, omen: NO_OMEN };
}

export function themesAt(floor: number): readonly Theme[] {
  return floor === 1 ? [BARROW] : floor === LAST_FLOOR ? ALPHABETS.map(({ theme }) => theme) : THEMES;
}

export function placeOf(floor: number, theme: Theme): string {
  return `delve-${floor}-${theme.id}`;
}

/** The number of the floor that a place is, from 1. */
export function floorNumber(place: string): number {
  return Number(place.split('-')[1]);
}
