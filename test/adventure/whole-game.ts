import { expect } from 'vitest';
import { seconds } from '../../src/core/time.ts';
import { simulate } from '../terminal/command.ts';

export const minutes = (ticks) => ticks / seconds(60);

/** The design's minutes of play for each tier of weapon, counted from the tier before. */
const TIERS = [
  [['iron'], 10],
  [['gold'], 20],
  [['fire', 'water', 'earth', 'diamond'], 30],
  [['ruby', 'aether', 'void', 'rainbow'], 45],
];
const PLACES = [
  'hills',
  'barrow',
  'desert',
  'volcano',
  'ocean',
  'glacier',
  'jungle',
  'cave',
  'aether',
  'rainbow',
  'void',
];

export async function playWholeGame(seed, heroClass) {
  return (await simulate('adventure', '--seed', seed, '--class', heroClass))[0];
}

/** The minutes from each tier of weapon to the next. */
export function tierTimes({ milestones }) {
  const ticks = TIERS.map((_, index) => {
    const orBetter = TIERS.slice(index).flatMap(([materials]) => materials);
    return Math.min(...orBetter.map((material) => milestones[`weapon:${material}`] ?? Infinity));
  });
  return ticks.map((tick, index) => minutes(tick - (ticks[index - 1] ?? 0)));
}

export function expectWon({ outcome, milestones, ticks }) {
  expect(outcome).toBe('won');
  expect(PLACES.filter((place) => !(`place:${place}` in milestones))).toEqual([]);
  expect(minutes(ticks), 'minutes in all').toBeGreaterThanOrEqual(90);
  const times = tierTimes({ milestones });
  for (const [index, [materials, allowed]] of TIERS.entries())
    expect(times[index], `minutes to ${materials.join(', ')}`).toBeLessThanOrEqual(allowed);
}
