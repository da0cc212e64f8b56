import { expect } from 'vitest';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { ringOf } from '../../src/games/adventure/engine/combat/effects.ts';
import { expectSound } from './reach.ts';

export const hillsOf = (seed) => CONTENT.places.get('hills').generate(seed, CONTENT);

/** All that must hold of the Hills, whatever the seed. */
export function expectSoundHills(seed) {
  const { zone, ground, scenery, marks, count, spread, reach } = expectSound('hills', seed);
  const isWalkedTo = reach({ gait: 'walks' });

  expect([zone.width, zone.height]).toEqual([240, 240]);
  expect(count('pine', 'oak'), 'trees').toBeGreaterThan(2000);
  expect(count('rock', 'ore-rock', 'crag'), 'rocks').toBeGreaterThan(200);

  const isWet = (at) => ground(at).footing !== 'land';
  expect(marks('lake').length).toBeGreaterThanOrEqual(3);
  expect(marks('lake').filter((lake) => !isWet(lake) && !isWalkedTo(lake)).length, 'islands').toBeGreaterThanOrEqual(3);

  const isRoad = (at) => ['path', 'bridge'].includes(ground(at).id) && !scenery(at).solid;
  const isPaved = spread(marks('gate')[0], isRoad);
  // A road that comes to a site from behind stops at its lawn, a few tiles short of its front.
  const leadsToTown = (end) => ringOf({ zone }, end, 0, 5).some(isPaved);
  expect(marks('gate').every(isPaved), 'streets between the gates').toBe(true);
  expect(marks('road').length).toBeGreaterThan(0);
  expect(
    marks('road').filter((end) => !leadsToTown(end)),
    'roads that miss the town',
  ).toEqual([]);
  expect(isWalkedTo(marks('gate')[0]), 'a dry way to town').toBe(true);
}
