import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asJson } from './as-json.ts';

const viaText = (value) =>
  JSON.parse(JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? [...part] : part)));

const { value: plain } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(undefined, null, true, -0, NaN, Infinity, 0.1, 'a'),
    fc.uint8Array({ maxLength: 3 }),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '7'), tie('value'), { noNullPrototype: true }),
  ),
}));

test('a copy is just what writing and reading JSON would give', () => {
  fc.assert(fc.property(plain, (value) => void expect(asJson({ value })).toStrictEqual(viaText({ value }))));
});
