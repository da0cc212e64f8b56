import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CLOCKWISE,
  DIRECTIONS,
  OPPOSITE,
  ahead,
  grown,
  inBox,
  inLine,
  samePoint,
  stepsBetween,
  toward,
} from './grid.ts';

const point = fc.record({ x: fc.integer({ min: -9, max: 9 }), y: fc.integer({ min: -9, max: 9 }) });

test('a step toward a point comes one step nearer', () => {
  fc.assert(
    fc.property(point, point, (from, to) => {
      fc.pre(!samePoint(from, to));
      expect(stepsBetween(ahead(from, toward(from, to)), to)).toBe(stepsBetween(from, to) - 1);
    }),
  );
});

test.each(DIRECTIONS)('what lies %s is in line, and two right turns face away from it', (direction) => {
  const here = { x: 2, y: 3 };
  const there = ahead(here, direction, 4);
  expect([inLine(here, there), inLine(there, here)]).toEqual([direction, OPPOSITE[direction]]);
  expect(CLOCKWISE[CLOCKWISE[direction]]).toBe(OPPOSITE[direction]);
  expect([inLine(here, here), inLine(here, ahead(there, CLOCKWISE[direction]))]).toEqual([undefined, undefined]);
});

test('a box holds its near edges and not its far ones', () => {
  const box = grown({ x: 3, y: 3, width: 1, height: 1 }, 1);
  expect([1, 2, 4, 5].map((at) => inBox(box, at, at))).toEqual([false, true, true, false]);
});
