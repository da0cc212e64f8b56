import { expect } from 'vitest';
import { expectSound } from './reach.ts';

const LANDMARKS = ['camp', 'gate', 'gate-parrot', 'old-parrot', 'from-cave', 'from-earth-circle'];

/** All that must hold of the Jungle, whatever the seed. */
export function expectSoundJungle(seed) {
  const { zone, ground, count, folk, props, marks, reach, outOfReach } = expectSound('jungle', seed, {
    landmarks: LANDMARKS,
    opens: ['earth-gate'],
  });
  expect([zone.width, zone.height]).toEqual([240, 240]);
  for (const plant of ['bamboo', 'kapok', 'tall-grass']) expect(count(plant), plant).toBeGreaterThan(1000);
  expect(props('heartwood').length).toBe(3);

  const unadmitted = { shut: ['earth-gate'] };
  expect(outOfReach([...folk('jungle-trader', 'cave-guard'), ...props('parrot')], unadmitted)).toEqual([]);
  expect(outOfReach(folk('earth-ruler'), unadmitted).length, 'chiefs behind the gate').toBe(1);
  expect(reach({ gait: 'walks' })(marks('gate')[0]), 'a dry way to town').toBe(true);

  const row = Array.from({ length: zone.width }, (_, x) => ground({ x, y: 22 }).footing === 'water');
  expect(row.filter((isWet, x) => isWet && !row[x - 1]).length, 'rivers').toBeGreaterThanOrEqual(3);
}
