import { expect, test } from 'vitest';
import { field, fight } from '../../../../test/adventure/fights.ts';
import { letterPage } from './letter-pages.ts';

test('the page of letters binds one, and then lists its word', () => {
  const game = fight(field('H@'), { letters: 'VE' });
  game.hero.found = 'VESX';
  const page = () => letterPage(game.world.content, () => game.view());
  const entry = (start) => page().entries.find(({ label }) => label.startsWith(start));
  game.do(entry('X').command);
  expect([entry('X').note, entry('X').command]).toEqual(['bound', { type: 'unbind', letter: 'X' }]);
  expect(entry('Words').opens().entries).toMatchObject([{ label: 'VEX', note: 'Awake' }]);
});
