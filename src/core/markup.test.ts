import { expect, test } from 'vitest';
import { linesOf, spansOf, withKeys } from './markup.ts';

test('words between stars stand out', () => {
  expect(spansOf('Find the *Elder*.').map(({ text, standsOut }) => (standsOut ? text.toUpperCase() : text))).toEqual([
    'Find the ',
    'ELDER',
    '.',
  ]);
});

test('a key takes the name that the device has for it, or is left out', () => {
  const capOf = (usual) => ({ B: 'View' })[usual] ?? '';
  expect(withKeys('Shop [B], then buy [P]. [Not a key]', capOf)).toBe('Shop [View], then buy. [Not a key]');
});

test('lines break at spaces, count no stars, and carry a highlight over', () => {
  expect(linesOf('Beat the *white letter of the world* now', 14)).toEqual([
    'Beat the *white',
    '*letter of the',
    '*world* now',
  ]);
});
