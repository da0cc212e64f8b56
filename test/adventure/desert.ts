import { expect } from 'vitest';
import { expectSound } from './reach.ts';

const LANDMARKS = ['from-volcano', 'from-fire-circle', 'stable'];

/** All that must hold of the Desert, whatever the seed. */
export function expectSoundDesert(seed) {
  const found = expectSound('desert', seed, { opens: ['fire-gate'], landmarks: LANDMARKS });
  const { zone, folk, props, marks, outOfReach, count } = found;
  expect([zone.width, zone.height]).toEqual([240, 240]);
  expect(props('beacon')).toHaveLength(3);
  expect(count('date-palm')).toBeGreaterThan(30);

  const beforeTheGate = [...folk('desert-trader'), ...props('singing-well'), ...marks('from-volcano')];
  expect(outOfReach(beforeTheGate), 'with the gates shut').toEqual([]);
  expect(outOfReach(folk('fire-ruler')), 'behind the gates').toHaveLength(1);
  const dryShod = { gait: 'walks', opens: ['fire-gate'], from: marks('from-volcano')[0] };
  expect(outOfReach(props('hearth'), dryShod), 'a dry way for the coal').toEqual([]);
}
