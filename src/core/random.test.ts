import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, happens, pick, pickWeighted, shuffled, stream, streamSchema } from './random.ts';

const draws = (random) => Array.from({ length: 8 }, () => between(random, 0, 1e9)).join();

test('each seed and purpose has a stream of its own', () => {
  const seeds = ['', '0', '00', '007', '7', '-1', '12345678901234567890', '12345678901234567891', 'żółw', 'zolw'];
  const all = seeds.flatMap((seed) => ['loot', 'trees'].map((purpose) => draws(stream(seed, purpose))));
  expect(new Set(all).size).toBe(2 * seeds.length);
});

test('a stream stays valid plain data, and a copy of it goes on alike', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const random = stream(seed, 'test');
      draws(random);
      expect(draws(streamSchema.parse(JSON.parse(JSON.stringify(random))))).toBe(draws(random));
    }),
  );
});

function shares(draw) {
  const random = stream('shares', 'test');
  const counts = {};
  for (let i = 0; i < 12_000; i++) {
    const value = draw(random);
    counts[value] = (counts[value] ?? 0) + 1 / 12_000;
  }
  return counts;
}
const about = (share) => expect.closeTo(share, 1.5);

test('draws follow their odds', () => {
  expect(shares((random) => between(random, -1, 1))).toEqual({ '-1': about(1 / 3), 0: about(1 / 3), 1: about(1 / 3) });
  expect(shares((random) => happens(random, 0.2))).toEqual({ true: about(0.2), false: about(0.8) });
  expect(shares((random) => pickWeighted(random, [0, 1, 3], (n) => n))).toEqual({ 1: about(0.25), 3: about(0.75) });
  expect(Object.values(shares((random) => shuffled(random, [1, 2, 3])))).toEqual(Array(6).fill(about(1 / 6)));
});

test('picking from nothing is an error', () => {
  expect(() => pick(stream('', ''), [])).toThrow('nothing to pick');
});
