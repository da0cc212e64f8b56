import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { lackFor, warningFor } from '../crafts/crafting.ts';
import { die } from '../hero/death.ts';

const WARNING = 'Your bag is full: it will fall to the ground.';

function filled(game) {
  while (game.hero.bag.length < game.view().hero.stats.slots) game.hero.bag.push(weapon('Bow'));
  game.hero.revision++;
  return game;
}

test('a shop warns of a full bag, and then does not say that the goods were received', () => {
  const game = scenario('.@N', { items: { coin: 30 }, key: { N: { creature: 'pathfinder' } } }).walk('east');
  const bombs = () => game.view().dialog.options.find(({ label }) => label === 'Bomb x3');
  expect(bombs().detail).toBe(CONTENT.items.get('bomb').text);
  filled(game);
  expect(bombs().detail).toBe(`${WARNING} ${CONTENT.items.get('bomb').text}`);
  expect(game.choose('Bomb x3').told).toEqual(['No room for Bomb x3: it falls to the ground.']);
});

test("a dungeon's ware warns of a full bag", () => {
  const game = scenario('@N', { key: { N: { prop: { kind: 'ware', holds: 'bomb', price: 5 } } } });
  expect(game.view().chance.warning).toBeUndefined();
  expect(filled(game).view().chance.warning).toBe(WARNING);
});

test('with a full bag, each recipe warns exactly when what it makes then falls', () => {
  const outcomes = new Set();
  for (const recipe of CONTENT.recipes.all.filter(({ requires }) => !requires)) {
    for (const spare of [0, 1]) {
      const items = Object.fromEntries(recipe.needs.map(({ items: [item], count }) => [item, count + spare]));
      const game = filled(scenario('.@.', { items }));
      const { hero } = game.view();
      if (lackFor(CONTENT, hero, hero.stats, recipe)) continue;
      const isWarned = warningFor(CONTENT, hero, hero.stats, recipe) !== undefined;
      const lying = game.stage.zone.drops.length;
      game.do({ type: 'craft', recipe: recipe.id });
      expect(game.stage.zone.drops.length > lying, recipe.id).toBe(isWarned);
      outcomes.add(isWarned);
    }
  }
  expect(outcomes.size).toBe(2);
});

test('a recipe for a fourth flask says why it is not ready', () => {
  const recipe = CONTENT.recipes.all.find(({ makes }) => makes.item === 'health-flask');
  const items = Object.fromEntries(recipe.needs.map(({ items: [item], count }) => [item, count]));
  const { hero } = scenario('@', { items: { ...items, 'health-flask': 3 } }).view();
  expect(lackFor(CONTENT, hero, hero.stats, recipe)).toBe('You can hold no more than 3.');
});

test('a tombstone says beforehand and afterwards that not all fits', () => {
  const game = scenario('@..', { items: { iron: 2 } }).walk('east');
  die(game.stage, game.hero, 'a test');
  game.wait(seconds(2)).do({ type: 'respawn' });
  expect(game.view().goal.text).toBe('Take back your things from your *tombstone*');
  expect(filled(game).view().goal.text).toBe('Your bag is too full for all at your *tombstone*');
  expect(game.walk('east').wait().told.slice(-2)).toEqual([
    'No room for Iron x2: it falls to the ground.',
    'You take back what fits in your bag. The rest lies on the ground.',
  ]);
});
