import { expect, test } from 'vitest';
import { inDelve } from '../../../../../test/adventure/delve-staging.ts';

const maxHealth = (game) => game.view().hero.stats.maxHealth;
const atAltar = (options) => inDelve(options).enter('treasure').face('blood-altar');

test('a blood altar says its price, takes it for good, and leaves the free letters', () => {
  const game = atAltar();
  const [{ holds }] = game.props('blood-altar');
  const offers = game.props('reward').length;
  expect(game.view().chance.warning).toBe('Your maximum health falls from 22 to 18, for good.');
  game.interact().reload();
  expect([maxHealth(game), game.held(holds), game.props('reward').length]).toEqual([18, 1, offers]);
});

test('walking into one makes no deal', () => {
  const game = atAltar();
  game.send({ type: 'move', direction: game.hero.facing });
  expect(maxHealth(game.wait(10))).toBe(22);
});

test('no deal leaves a hero with less than 6 maximum health', () => {
  const game = atAltar({ items: { scar: 13 } });
  expect(game.send({ type: 'interact' })).toEqual({ ok: false, reason: 'You need 10 maximum health.' });
});
