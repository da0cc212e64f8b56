import { expect, test } from 'vitest';
import { codexText } from '../../apps/cli/codex.ts';
import { practiceLink, search } from './search.ts';

const entry = (game, kind, name, text, sources = []) => ({ game, kind, id: name.toLowerCase(), name, text, sources });
const ENTRIES = [
  entry('cards', 'enemy', 'Critic', 'Hates every étude that is played with fire (or without).'),
  entry('adventure', 'item', 'Fire sword', 'Burns.', ['The smith', 'Volcano chests']),
  entry('adventure', 'place', 'Hills', 'Green.'),
];
const names = (query) => search(ENTRIES, query).map(({ name }) => name);

test('a search needs every word, anywhere in an entry, and puts names first', () => {
  expect(names(' ')).toEqual(['Critic', 'Fire sword', 'Hills']);
  expect(names('FIRE')).toEqual(['Fire sword', 'Critic']);
  expect(names('volcano fire')).toEqual(['Fire sword']);
  expect([names('etude'), names('enemies'), names('(or'), names('.*')]).toEqual([
    ['Critic'],
    ['Critic'],
    ['Critic'],
    [],
  ]);
});

test('a place links to its practice run', () => {
  expect(ENTRIES.map(practiceLink)).toEqual([undefined, undefined, '?game=adventure&place=hills']);
});

test('the printed codex is grouped by game and kind, and wrapped', () => {
  expect(codexText(ENTRIES.slice(0, 2), 40)).toBe(`Adventure: Items
================

  Fire sword
    Burns.
    Where: The smith; Volcano chests

Bard of Cards: Enemies
======================

  Critic
    Hates every étude that is played
    with fire (or without).`);
});
