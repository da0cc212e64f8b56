import { expect, test } from 'vitest';
import { steadied } from './steady-rows.ts';

/** Shows lists of letters one after another, each at its second. One that has gone reads as a capital. */
function after(...lists) {
  let rows = [];
  for (const [letters, second] of lists) {
    const items = Array.from(letters, (id) => ({ id }));
    rows = steadied(rows, items, second * 1000);
  }
  return rows.map(({ item, goneAt }) => (goneAt === undefined ? item.id : item.id.toUpperCase())).join('');
}

test('rows keep their order, and a newcomer comes last', () => {
  expect(after(['abc', 0], ['dcba', 1])).toBe('abcd');
});

test('nobody takes the row of one who has just gone', () => {
  expect(after(['abc', 0], ['bc', 60], ['bcd', 61])).toBe('Abcd');
  expect(after(['abc', 0], ['bcd', 60])).toBe('Abcd');
});

test('a row that has long been vacant is used again, so the list does not grow for ever', () => {
  expect(after(['abc', 0], ['bc', 1], ['bc', 4], ['bcde', 6])).toBe('dbce');
});

test('one who comes back has the same row', () => {
  expect(after(['abc', 0], ['ac', 1], ['acb', 2])).toBe('abc');
});
