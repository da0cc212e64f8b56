import { expect, test } from 'vitest';
import { expectSoundHills, hillsOf } from '../../../../../test/adventure/hills.ts';
import { hashValue } from '../../../../core/hash.ts';

const SEEDS = ['0', '7', '007', '-1', '12345678901234567890', 'żółw', ''];

test.each(SEEDS)(
  'the Hills of the seed "%s" have forest, rocks, islands and roads, and all is in reach',
  expectSoundHills,
);

test('a seed always makes the same Hills, and no other seed does', () => {
  const hashes = ['0', '7', '007', '0'].map((seed) => hashValue(hillsOf(seed)));
  expect(hashes[3]).toBe(hashes[0]);
  expect(new Set(hashes).size).toBe(3);
});
