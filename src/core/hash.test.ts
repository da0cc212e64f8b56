import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashValue } from './hash.ts';
import { pack, unpack } from './pack.ts';

test('the checksum of save files never changes', () => {
  expect(hashValue(new TextEncoder().encode('Glyphbound'))).toMatchInlineSnapshot(`"a3fc9adb43c0fa36"`);
  expect(hashValue(new Uint8Array())).toMatchInlineSnapshot(`"c00bc3c2e09d229c"`);
});

test('the order of keys, undefined fields and the sign of zero make no difference', () => {
  expect(hashValue({ a: 0, b: [1] })).toBe(hashValue({ b: [1], c: undefined, a: -0 }));
});

test('values that look alike hash apart', () => {
  const values = [0, '0', '', false, true, null, [], {}, [[]], [0], ['a', 'b'], ['ab'], { a: 'b' }, Uint8Array.of(0)];
  expect(new Set(values.map(hashValue)).size).toBe(values.length);
});

test('packing keeps plain data, and so its hash', () => {
  const field = fc.oneof(fc.double({ noNaN: true }), fc.string({ unit: 'grapheme' }), fc.uint16Array(), fc.int8Array());
  fc.assert(
    fc.property(fc.array(fc.record({ a: field, b: fc.option(field) })), (value) => {
      expect(hashValue(unpack(pack(value)))).toBe(hashValue(value));
    }),
  );
});

test('typed arrays come back with their type, and share nothing with the bytes', () => {
  const value = { wide: Uint16Array.of(1, 700), narrow: Uint8Array.of(3) };
  const bytes = pack(value);
  const copy = unpack(bytes);
  bytes.fill(0);
  expect(copy).toStrictEqual(value);
});
