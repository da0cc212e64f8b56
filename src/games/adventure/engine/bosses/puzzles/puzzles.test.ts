import { test } from 'vitest';
import { PUZZLE_CHECKS } from '../../../../../../test/adventure/puzzles.ts';

test.each(PUZZLE_CHECKS)('%s', (_name, check) => check('puzzle'));
