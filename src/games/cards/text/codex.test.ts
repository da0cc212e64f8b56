import { expect, test } from 'vitest';
import { cardsEntries } from './codex.ts';

test('the codex lists all of Bard of Cards, each entry with a source', () => {
  const entries = cardsEntries();
  const count = (kind) => entries.filter((entry) => entry.kind === kind).length;
  expect(['card', 'augment', 'enemy', 'boss'].map(count)).toEqual([45, 18, 12, 10]);
  expect(entries.filter((entry) => entry.sources.length === 0)).toEqual([]);
  expect(entries.find((entry) => entry.name === 'Finale')).toMatchObject({
    text: 'A rare attack card on note 2. 10 damage, doubled in slot three.',
    sources: ['Offered after a boss'],
  });
});
