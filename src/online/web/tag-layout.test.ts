import { expect, test } from 'vitest';
import { TagLayout } from './tag-layout.ts';

const ROOM = { x: 0, y: 40, width: 400, height: 300 };
const SIZE = { width: 60, height: 16 };

test('neighbours are named one above the other, until the pile is too high', () => {
  const layout = new TagLayout(ROOM, []);
  const lifts = Array.from({ length: 5 }, () => layout.shiftOf({ x: 200, y: 200 }, SIZE)?.y);
  expect(lifts).toEqual([0, -16, -32, -48, undefined]);
});

test('a name keeps inside the window, and off the bars and buttons', () => {
  const layout = new TagLayout(ROOM, [{ x: 300, y: 250, width: 100, height: 90 }]);
  expect(layout.shiftOf({ x: 10, y: 200 }, SIZE)).toEqual({ x: 20, y: 0 });
  const hidden = [
    { x: -5, y: 100 },
    { x: 200, y: 50 },
    { x: 200, y: 345 },
    { x: 290, y: 260 },
  ];
  expect(hidden.map((foot) => layout.shiftOf(foot, SIZE))).toEqual(Array(4).fill(undefined));
});

test("a name that would lie on the player's own hero goes under its bearer", () => {
  const hero = { x: 190, y: 180, width: 20, height: 16 };
  const shifts = [200, 220].map((y) => new TagLayout(ROOM, []).shiftOf({ x: 200, y }, SIZE, hero));
  expect(shifts).toEqual([
    { x: 0, y: 28 },
    { x: 0, y: 0 },
  ]);
});
