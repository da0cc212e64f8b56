import { expect, test } from 'vitest';
import { undoing } from './undo.ts';

const on = (...ids) => [{ piece: 'well', x: 0, y: 0 }, ...ids.map((piece) => ({ piece, x: 2, y: 1 }))];

test.each([
  ['a wall that was built', [], ['brick-wall'], ['demolish']],
  ['a wall that was taken down', ['boards', 'brick-wall'], ['boards'], ['brick-wall']],
  ['a bed that took the place of a table', ['table', 'boards'], ['boards', 'bed'], ['table']],
  ['a bed that was put on a floor', ['boards'], ['boards', 'bed'], ['demolish']],
  ['a floor that was changed under a chest', ['chest', 'boards'], ['chest', 'carpet'], ['boards']],
  ['a floor that was laid under a bed', ['bed'], ['bed', 'boards'], ['demolish', 'demolish', 'bed']],
])('undoing %s touches that tile alone', (_, before, now, steps) => {
  expect(undoing(on(...now), on(...before), { x: 10, y: 20 })).toEqual(
    steps.map((step) => ({ x: 12, y: 21, ...(step === 'demolish' ? { type: step } : { type: 'build', piece: step }) })),
  );
});
