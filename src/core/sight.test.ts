import fc from 'fast-check';
import { expect, test } from 'vitest';
import { castSight } from './sight.ts';

const REACH = 6;
const SIDE = 2 * REACH + 1;
const TILES = Array.from({ length: SIDE * SIDE }, (_, tile) => [
  (tile % SIDE) - REACH,
  Math.floor(tile / SIDE) - REACH,
]);

const offset = fc.integer({ min: -REACH, max: REACH });
const rooms = fc.array(fc.tuple(offset, offset), { maxLength: 40, size: 'max' }).map((walls) => {
  const taken = new Set(walls.map(String));
  return (x, y) => (x !== 0 || y !== 0) && taken.has(`${x},${y}`);
});

function sightFrom(eyeX, eyeY, isWall) {
  const visible = new Uint8Array(SIDE * SIDE);
  castSight(
    REACH,
    Uint8Array.from(TILES, ([x, y]) => Number(isWall(eyeX + x, eyeY + y))),
    visible,
  );
  return (x, y) => visible[(y - eyeY + REACH) * SIDE + x - eyeX + REACH] === 1;
}

/** Follows the line between two centres. Where it runs exactly between two tiles, it may lean to either side. */
function hasClearLine(x, y, isWall) {
  const steps = Math.max(Math.abs(x), Math.abs(y));
  return [-1e-6, 1e-6].some((lean) =>
    Array.from({ length: steps }, (_, step) => step).every(
      (step) => !isWall(Math.round((x * step) / steps + lean), Math.round((y * step) / steps + lean)),
    ),
  );
}

test('a floor tile is seen exactly when a straight line reaches it', () => {
  fc.assert(
    fc.property(rooms, (isWall) => {
      const sees = sightFrom(0, 0, isWall);
      expect(TILES.filter(([x, y]) => !isWall(x, y) && sees(x, y) !== hasClearLine(x, y, isWall))).toEqual([]);
    }),
  );
});

test('whoever is seen can see back', () => {
  fc.assert(
    fc.property(rooms, (isWall) => {
      const sees = sightFrom(0, 0, isWall);
      expect(TILES.filter(([x, y]) => !isWall(x, y) && sees(x, y) !== sightFrom(x, y, isWall)(0, 0))).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test('a room shows all of its walls, and nothing beyond them', () => {
  const ring = (x, y) => Math.max(Math.abs(x), Math.abs(y));
  const sees = sightFrom(0, 0, (x, y) => ring(x, y) === 3);
  expect(TILES.filter(([x, y]) => sees(x, y) !== ring(x, y) <= 3)).toEqual([]);
});
