import { expect, test } from 'vitest';
import { CODE_PAGE } from '../../../glyphs/code-page.ts';
import { CONTENT } from '../chapters/whole.ts';
import { adventureEntries } from './codex.ts';

const entries = adventureEntries(CONTENT);
const named = (name) => entries.find((entry) => entry.name === name);

test('every entry has words that the font can draw, a source, and an id of its own', () => {
  expect(entries.filter(({ text, sources }) => text === '' || sources.length === 0)).toEqual([]);
  expect(new Set(entries.map(({ kind, id }) => `${kind} ${id}`)).size).toBe(entries.length);
  const letters = new Set(entries.flatMap(({ name, text, sources }) => [...name, ...text, ...sources.join('')]));
  expect([...letters].filter((letter) => !CODE_PAGE.includes(letter))).toEqual([]);
});

test('sources come from the content', () => {
  expect(named('Fire sword').sources).toEqual(['Craft it from 10 Fire essence + 1 Gold sword + level 14 (kept)']);
  expect(named('Pickaxe').sources).toEqual(
    expect.arrayContaining(['Miner sells it for 25 Coin', 'Carver sells it for 25 Coin']),
  );
  expect(named('Iron').sources).toEqual(
    expect.arrayContaining(['Mine any iron vein with the Pickaxe', 'Dropped by: Cube']),
  );
  expect(named('Beam tower').sources).toContain('The Gauntlet, in the Hills');
  expect(named('Swimming').kind).toBe('condition');
});

test.each(['Lever puzzle', 'Pushing puzzle', 'Labyrinth', 'Thief', 'Nomad', 'Question Mark', 'Arena', 'Fire Alphabet'])(
  'the boss %s goes by its plain name',
  (name) => expect(entries.filter((entry) => entry.kind === 'boss' && entry.name === name)).toHaveLength(1),
);
