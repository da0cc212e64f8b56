import { test } from 'vitest';
import { PUZZLE_CHECKS } from '../../../../../../test/puzzles.ts';

test.each(PUZZLE_CHECKS)('%s', (_name, check) => check('puzzle'));
