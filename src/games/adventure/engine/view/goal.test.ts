import { expect, test } from 'vitest';
import { inPlace } from '../../../../../test/adventure/staging.ts';

test('a badly hurt hero is told of their food, until they have eaten some', () => {
  const game = inPlace('hills');
  expect(game.view().goal.lesson).toBeUndefined();
  game.hero.health = 300;
  expect(game.view().goal.lesson).toEqual({ control: 'bag', text: 'Heal with your Apple' });
  game.send({ type: 'use', index: game.hero.bag.findIndex(({ item }) => item === 'apple') });
  game.hero.health = 300;
  expect(game.view().goal.lesson).toBeUndefined();
});
