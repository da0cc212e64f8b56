import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalog } from './catalog.ts';
import { OptionError, oneOf, quote, readName, readSeed } from './options.ts';

test('a choice is read in any case, and a wrong one lists the right ones', () => {
  expect(oneOf('class', 'MAGE', ['mage', 'scout'])).toBe('mage');
  expect(oneOf('class', undefined, ['mage', 'scout'], 'scout')).toBe('scout');
  expect(() => oneOf('class', 'bard', ['mage', 'scout'], 'scout')).toThrow(
    'Unknown class "bard". Choose from: mage, scout.',
  );
});

test('a seed is kept exactly, up to 64 characters', () => {
  for (const seed of ['', '007', ' a ', 'żółw', '🐢'.repeat(64)]) expect(readSeed(seed)).toBe(seed);
  expect(readSeed(0)).toBe('0');
  for (const seed of ['x'.repeat(65), '\ud800', null, {}]) expect(() => readSeed(seed)).toThrow(OptionError);
});

test('a name is trimmed, limited to 24 characters, and free of control characters', () => {
  expect([readName(' Wren ', 'Ash'), readName('  ', 'Ash'), readName(undefined, 'Ash')]).toEqual([
    'Wren',
    'Ash',
    'Ash',
  ]);
  expect(readName('é'.repeat(24), 'Ash')).toHaveLength(24);
  for (const name of ['é'.repeat(25), 'a\u001b[2J', 7]) expect(() => readName(name, 'Ash')).toThrow(OptionError);
});

test('a quoted value is one short line', () => {
  const values = fc.oneof(
    fc.anything({ withNullPrototype: true, withBigInt: true }),
    fc.string({ unit: 'binary-ascii', maxLength: 500, size: 'max' }),
    fc.constant(() => {
      return 1;
    }),
  );
  fc.assert(fc.property(values, (value) => void expect(quote(value)).toMatch(/^\P{Cc}{1,250}$/u)));
});

test('a catalog names a missing or repeated id', () => {
  expect(new Catalog('orb', [{ id: 'red' }]).get('red')).toEqual({ id: 'red' });
  expect(() => new Catalog('orb', []).get('constructor')).toThrow('No orb has the id "constructor".');
  expect(() => new Catalog('orb', [{ id: 'red' }, { id: 'red' }])).toThrow('"red"');
});
