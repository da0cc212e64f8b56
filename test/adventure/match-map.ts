import { expect } from 'vitest';
import { rowsOf } from '../../src/games/adventure/engine/maps/stamp.ts';

expect.extend({
  /** Compares a drawn map with an indented text map. */
  toMatchMap(actual, text) {
    const expected = rowsOf(text).join('\n');
    return { pass: actual === expected, actual, expected, message: () => `The map is:\n${actual}` };
  },
});
