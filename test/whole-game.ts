import { expect } from 'vitest';
import { seconds } from '../src/core/time.ts';
import { simulate } from './command.ts';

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

export function expectWon({ outcome, milestones }) {
  expect(outcome).toBe('won');
  expect(PLACES.filter((place) => !(`place:${place}` in milestones))).toEqual([]);
  let last = 0;
  for (const [index, [materials, allowed]] of TIERS.entries()) {
    const orBetter = TIERS.slice(index).flatMap(([each]) => each);
    const tick = Math.min(...orBetter.map((material) => milestones[`weapon:${material}`] ?? Infinity));
    expect(minutes(tick - last), `minutes to ${materials.join(', ')}`).toBeLessThanOrEqual(allowed);
    last = tick;
  }
}
