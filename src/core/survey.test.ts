import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack } from './pack.ts';
import { Surveyor } from './survey.ts';

const leaf = fc.oneof(
  fc.maxSafeInteger(),
  fc.double(),
  fc.boolean(),
  fc.constantFrom(null, undefined),
  fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
);
const { state } = fc.letrec((tie) => ({
  state: fc.oneof(
    { maxDepth: 3 },
    leaf,
    fc.uint16Array(),
    fc.array(tie('state'), { maxLength: 20 }),
    fc.dictionary(fc.string(), tie('state'), { noNullPrototype: true }),
  ),
}));

test('whatever is packed is passed to its last byte, and refused without it', () => {
  fc.assert(
    fc.property(state, (value) => {
      const bytes = pack(value);
      const surveyor = new Surveyor(bytes);
      surveyor.pass(Infinity);
      expect(surveyor.at).toBe(bytes.length);
      expect(() => new Surveyor(bytes.subarray(0, -1)).pass(Infinity)).toThrow('cut short');
    }),
  );
});

test('keys and values are counted, and the count stops just past the limit', () => {
  expect(new Surveyor(pack({ a: [1, 2], b: 'c' })).pass(100)).toBe(7);
  expect(new Surveyor(pack(Array(70_000).fill(1))).pass(100)).toBe(101);
});

test.each([new Set([1]), /a+/, new Date(0), new Error('a')])('%s is no state', (value) => {
  expect(() => new Surveyor(pack(value)).pass(100)).toThrow('kind of value');
});
