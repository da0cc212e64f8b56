import { expect, test } from 'vitest';
import { stream } from '../../../../core/random.ts';
import { AETHER_PIECES } from '../../chapters/aether/pieces.ts';
import { collapse, propagate } from './collapse.ts';
import { piecesOf } from './pieces.ts';

const SIZE = { width: 12, height: 12 };
const open = (pieces, { width, height } = SIZE) => Array(width * height).fill(pieces);
const plain = (sign) => AETHER_PIECES.filter(({ rows }) => rows.join('') === sign.repeat(25));

test('a square is turned and mirrored into each different pose, which share its weight', () => {
  const pieces = piecesOf(`
    8  8  8
    .. #. ##
    .. .. ..`);
  expect(pieces.map(({ weight }) => weight)).toEqual([8, 2, 2, 2, 2, 2, 2, 2, 2]);
  expect(new Set(pieces.map(({ rows }) => rows.join())).size).toBe(9);
});

test('one collapsed cell narrows cells far from it, before any other is observed', () => {
  const size = { width: 3, height: 1 };
  const wave = [plain('~'), AETHER_PIECES, AETHER_PIECES];
  expect(propagate(size, wave, [0])).toBe(true);
  expect(wave[1].every(({ rows }) => rows.every((row) => row.startsWith('~')))).toBe(true);
  // No piece reaches from the sky to marble.
  expect([AETHER_PIECES, wave[2]].map((pieces) => pieces.includes(plain('_')[0]))).toEqual([true, false]);
});

test.each(['a', 'b', 'c'])('all edges match tile for tile, and what was asked is kept, on the seed %s', (seed) => {
  const allowed = open(AETHER_PIECES);
  [allowed[0], allowed[65]] = [plain('~'), plain('_')];
  const grid = collapse(SIZE, allowed, stream(seed, 'test'));
  expect([grid[0], grid[65]]).toEqual([...plain('~'), ...plain('_')]);
  grid.forEach(({ rows }, cell) => {
    if (cell % 12 > 0) expect(rows.map((row) => row[0])).toEqual(grid[cell - 1].rows.map((row) => row[4]));
    if (cell >= 12) expect(rows[0]).toBe(grid[cell - 12].rows[4]);
  });
  expect(new Set(grid).size).toBeGreaterThan(20);
  expect(collapse(SIZE, allowed, stream(seed, 'test'))).toEqual(grid);
  expect(collapse(SIZE, allowed, stream('other', 'test'))).not.toEqual(grid);
});

test('pieces are chosen by weight', () => {
  const pieces = [9, 1].map((weight) => ({ weight, edges: [0, 0, 0, 0] }));
  const rare = collapse(SIZE, open(pieces), stream('a', 'test')).filter(({ weight }) => weight === 1);
  expect(rare.length).toBeGreaterThan(5);
  expect(rare.length).toBeLessThan(28);
});

test('it starts again after a contradiction, and says so when nothing can fit', () => {
  // Round a square of four cells, three edges pass a bit on and the fourth flips it, unless all four pieces are plain.
  const edge = (...edges) => ({ weight: 1, edges });
  const twisted = [0, 1].map((bit) => [
    edge(9, bit, bit, 9),
    edge(9, 9, bit, bit),
    edge(bit, bit, 9, 9),
    edge(1 - bit, 9, 9, bit),
  ]);
  const blank = [edge(9, 2, 2, 9), edge(9, 9, 2, 2), edge(2, 2, 9, 9), edge(2, 9, 9, 2)];
  const cells = (sets) => blank.map((_, cell) => sets.map((set) => set[cell]));
  const size = { width: 2, height: 2 };
  for (const seed of 'abcdef') expect(collapse(size, cells([...twisted, blank]), stream(seed, 'test'))).toEqual(blank);
  expect(() => collapse(size, cells(twisted), stream('a', 'test'))).toThrow('cannot be fitted');
});
