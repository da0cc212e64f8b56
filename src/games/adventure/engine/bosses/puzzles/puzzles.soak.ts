import { test } from 'vitest';
import { PUZZLE_CHECKS } from '../../../../../../test/adventure/puzzles.ts';

test.each(PUZZLE_CHECKS)('%s, on 1,000 seeds', (_name, check) => {
  for (let seed = 0; seed < 1000; seed++) check(`puzzle ${seed}`);
});
