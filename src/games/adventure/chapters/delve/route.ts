import { pick, shuffled, stream } from '../../../../core/random.ts';
import type { Theme } from '../../engine/dungeon/floor-plan.ts';
import { BARROW, CAVE, GLACIER, VOLCANO } from '../dungeons/themes.ts';

export const LAST_FLOOR = 6;

/** One floor of a run. */
export interface Leg {
  readonly theme: Theme;
  readonly boss: string;
}

const KEEPERS = ['champion-hound', 'serpent'];
const DEPTHS = [
  { theme: VOLCANO, bosses: ['champion-drake', 'labyrinth'], alphabet: 'fire-alphabet' },
  { theme: GLACIER, bosses: ['champion-bear'], alphabet: 'water-alphabet' },
  { theme: CAVE, bosses: ['champion-minotaur', 'thief'], alphabet: 'earth-alphabet' },
];

/** The Barrow, the three elements in any order, the Barrow's crypt, and an Alphabet. No boss comes twice. */
export function routeOf(seed: string): Leg[] {
  const random = stream(seed, 'route');
  const [first, second] = shuffled(random, KEEPERS) as [string, string];
  const finale = pick(random, DEPTHS);
  const middle = shuffled(random, DEPTHS).map((depth, index) => {
    const hasAlphabet = index > 0 && depth !== finale;
    return { theme: depth.theme, boss: pick(random, hasAlphabet ? [...depth.bosses, depth.alphabet] : depth.bosses) };
  });
  return [
    { theme: BARROW, boss: first },
    ...middle,
    { theme: BARROW, boss: pick(random, [second, 'question-mark']) },
    { theme: finale.theme, boss: finale.alphabet },
  ];
}

export function themesAt(floor: number): Theme[] {
  return floor === 1 || floor === 5 ? [BARROW] : DEPTHS.map(({ theme }) => theme);
}

export function placeOf(floor: number, theme: Theme): string {
  return `delve-${floor}-${theme.id}`;
}

/** The number of the floor that a place is, from 1. */
export function floorNumber(place: string): number {
  return Number(place.split('-')[1]);
}
