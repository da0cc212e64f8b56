import { expect, test } from 'vitest';
import { inDelve } from '../../../../../test/adventure/delve-staging.ts';
import { RELICS } from '../spelling/relics/relics.ts';

const maxHealth = (game) => game.view().hero.stats.maxHealth;
const atAltar = (options) => inDelve(options).enter('treasure').face('blood-altar');

test('a blood altar says its price, takes it for good, and leaves the free letters', () => {
  const game = atAltar();
  const [{ holds }] = game.props('blood-altar');
  const offers = game.props('reward').length;
  expect(game.view().chance.warning).toBe('Max health falls from 22 to 18.');
  game.interact().reload();
  expect([maxHealth(game), game.hero.letters, game.props('reward').length]).toEqual([
    18,
    RELICS.get(holds).letter,
    offers,
  ]);
});

test('with six letters, the price is paid only once one has been given up', () => {
  const game = atAltar({ letters: 'WOLFXE' }).interact();
  expect(maxHealth(game.do({ type: 'close' }))).toBe(22);
  const { letter } = RELICS.get(game.props('blood-altar')[0].holds);
  expect([maxHealth(game.interact().choose('X')), game.hero.letters]).toEqual([18, `WOLF${letter}E`]);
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
