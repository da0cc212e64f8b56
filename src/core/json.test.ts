import { expect, test } from 'vitest';
import { hasMoreParts, hasMoreShapes } from './json.ts';

test('parts are lists, objects and their further members', () => {
  expect([3, 4].map((most) => hasMoreParts('[1,{"a":[]}]', most))).toEqual([true, false]);
});

test.each([
  ['[{"a":1,"b":2},{"a":3,"b":4}]', 2],
  ['[{"a":1,"b":2},{"b":3,"a":4}]', 4],
  ['{"a":{"a":1,"b":2},"b":3}', 2],
  ['{"a":"\\"}{b:c:"}', 1],
])('%s has %d shapes', (json, count) => {
  expect([count - 1, count].map((most) => hasMoreShapes(json, most))).toEqual([true, false]);
});
