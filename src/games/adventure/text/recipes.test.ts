import { expect, test } from 'vitest';
import { inPlace } from '../../../../test/adventure/staging.ts';
import { CONTENT } from '../chapters/whole.ts';
import { isSpare } from './recipes.ts';

test('a recipe for what is worn makes a spare, and one for something better does not', () => {
  const { hero } = inPlace('hills').view();
  const spares = CONTENT.recipes.all.filter((recipe) => isSpare(hero, recipe));
  expect(spares.map(({ makes }) => makes.item)).toEqual(['wood-weapon']);
});
