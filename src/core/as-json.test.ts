import { expect, test } from 'vitest';
import { asJson } from './as-json.ts';

test('it is what JSON would give, also for a long array that changes before it is read', () => {
  const long = new Uint8Array(5000).fill(7);
  const value = { a: undefined, b: [undefined, -0, NaN], c: { short: Uint8Array.of(1, 2), long } };
  const expected = { b: [null, 0, null], c: { short: [1, 2], long: [...long] } };
  const copy = asJson(value);
  long.fill(0);
  expect(copy).toStrictEqual(expected);
  copy.c.long = [1];
  expect(JSON.stringify(copy.c)).toBe('{"short":[1,2],"long":[1]}');
});
