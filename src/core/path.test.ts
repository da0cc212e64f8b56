import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, ahead, inBounds, samePoint, stepsBetween } from './grid.ts';
import { findPath, flood, search } from './path.ts';

const fields = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) })
  .chain((size) => {
    const tiles = size.width * size.height;
    const point = fc.record({ x: fc.nat(size.width - 1), y: fc.nat(size.height - 1) });
    const costs = fc.array(fc.constantFrom(1, 1, 2, 7, Infinity), { minLength: tiles, maxLength: tiles });
    return fc.record({ size: fc.constant(size), costs, from: point, to: point });
  });

/** The least cost of reaching each tile, found by improving every tile until none changes. */
function bruteForce(size, from, cost) {
  const least = Array(size.width * size.height).fill(Infinity);
  least[from.y * size.width + from.x] = 0;
  for (let before; String(least) !== before;) {
    before = String(least);
    for (const tile of least.keys()) {
      for (const direction of DIRECTIONS) {
        const { x, y } = ahead({ x: tile % size.width, y: Math.floor(tile / size.width) }, direction);
        const next = y * size.width + x;
        if (inBounds(size, x, y)) least[next] = Math.min(least[next], least[tile] + cost(x, y));
      }
    }
  }
  return least;
}

function costOf(path, from, cost) {
  if (!path) return Infinity;
  expect(path.every((at, index) => stepsBetween(at, path[index - 1] ?? from) === 1)).toBe(true);
  return path.reduce((sum, { x, y }) => sum + cost(x, y), 0);
}

test('a path is the cheapest there is, and ends on its goal even if that is solid', () => {
  fc.assert(
    fc.property(fields, ({ size, costs, from, to }) => {
      const ground = (x, y) => costs[y * size.width + x];
      const cost = (x, y) => (samePoint({ x, y }, to) ? 1 : ground(x, y));
      const path = findPath(size, from, to, ground);
      expect(costOf(path, from, cost)).toBe(bruteForce(size, from, cost)[to.y * size.width + to.x]);
      if (path) expect(path.at(-1) ?? from).toEqual(to);
    }),
    { numRuns: 300 },
  );
});

test('a search with no estimate finds the nearest of many goals', () => {
  fc.assert(
    fc.property(fields, ({ size, costs, from, to }) => {
      const cost = (x, y) => costs[y * size.width + x];
      const inColumn = bruteForce(size, from, cost).filter((_, tile) => tile % size.width === to.x);
      expect(costOf(search({ size, from, cost, isGoal: (x) => x === to.x }), from, cost)).toBe(Math.min(...inColumn));
    }),
  );
});

test('a flood reaches exactly the tiles that a path does', () => {
  fc.assert(
    fc.property(fields, ({ size, costs, from }) => {
      const cost = (x, y) => (samePoint({ x, y }, from) ? 1 : costs[y * size.width + x]);
      const reachable = bruteForce(size, from, cost).map((least) => Number(least < Infinity));
      expect([...flood(size, from, (x, y) => cost(x, y) < Infinity)]).toEqual(reachable);
    }),
  );
});

test('a search gives up at its limit, and leaves nothing behind for the next', () => {
  const corridor = [{ width: 50, height: 1 }, { x: 0, y: 0 }, { x: 49, y: 0 }, () => 1];
  expect(findPath(...corridor, 49)).toBeUndefined();
  expect(findPath(...corridor, 50)).toHaveLength(49);
});
