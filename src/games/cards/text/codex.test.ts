import { expect, test } from 'vitest';
import { cardsEntries } from './codex.ts';

test('the codex lists all of Bard of Cards, each entry with a source', () => {
  const entries = cardsEntries();
  const count = (kind) => entries.filter((entry) => entry.kind === kind).length;
  expect(['card', 'augment', 'enemy', 'boss', 'hero', 'place'].map(count)).toEqual([104, 18, 30, 11, 34, 17]);
  expect(entries.filter((entry) => entry.sources.length === 0)).toEqual([]);
  expect(entries.find((entry) => entry.name === 'Finale')).toMatchObject({
    text: 'A rare attack card on note 2. 14 damage, doubled in slot three.',
    sources: ['Offered after a boss', 'Shops'],
  });
});
