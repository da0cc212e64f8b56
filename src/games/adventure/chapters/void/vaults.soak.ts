import { expect, test } from 'vitest';
import { CLASSES, playBoss } from '../../../../../test/adventure/bouts.ts';
import { LOCKS } from './locks.ts';

// Some of these leave the Plot's holes crowded into pockets that no large bite fits in.
test.each(LOCKS)('the bot solves the $boss in one life, on 200 seeds', ({ boss }) => {
  const runs = Array.from({ length: 200 }, (_, seed) => ({ class: CLASSES[seed % 4], seed: `z${seed}` }));
  expect(runs.filter((options) => playBoss(boss, options).outcome !== 'won')).toEqual([]);
});
