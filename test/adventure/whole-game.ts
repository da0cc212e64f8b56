import { expect } from 'vitest';
import { seconds } from '../../src/core/time.ts';
import { simulate } from '../terminal/command.ts';

export const minutes = (ticks) => ticks / seconds(60);

/** The materials of each tier of weapon, and a place that is reached before it. */
const TIERS = [
  [['iron'], 'hills'],
  [['gold'], 'hills'],
  [['fire', 'water', 'earth', 'diamond'], 'barrow'],
  [['ruby', 'aether', 'void', 'rainbow'], 'aether'],
];
export const PLACES = [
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
  const ticks = TIERS.map(([materials]) =>
    Math.min(...materials.map((each) => milestones[`weapon:${each}`] ?? Infinity)),
  );
  expect(ticks.at(-1), 'a legendary weapon').toBeLessThan(Infinity);
  for (const [index, [materials, place]] of TIERS.entries())
    expect(ticks[index], `${materials.join(', ')}, after the ${place}`).toBeGreaterThan(milestones[`place:${place}`]);
}
