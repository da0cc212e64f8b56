import fc from 'fast-check';
import { expect, test } from 'vitest';
import { snapshot } from './snapshot.ts';

const { value: plain } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(undefined, null, 0, 'a'),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('a', '0', 'length'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a snapshot says what its value does, whatever the last one was', () => {
  fc.assert(
    fc.property(plain, plain, (before, value) => {
      expect(snapshot(value, snapshot(before))).toStrictEqual(value);
    }),
    { numRuns: 500 },
  );
});

test('a snapshot keeps the parts that have not changed, and is not touched by a change', () => {
  const hero = { purse: { coin: 1 }, bag: [{ item: 'apple' }] };
  const before = snapshot(hero);
  hero.purse.coin++;
  const after = snapshot(hero, before);
  expect([before.purse.coin, after.purse.coin, after.bag === before.bag]).toEqual([1, 2, true]);
  expect(snapshot(hero, after)).toBe(after);
});
