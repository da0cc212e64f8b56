import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario, weapon } from '../../testing/scenario.ts';

const work = (sign, items = {}) =>
  scenario(`.@${sign}`, { items, worn: [weapon('Sword')] })
    .walk('east')
    .wait(seconds(1));

test.each([
  ['▲', 'axe', 'stick'],
  ['♣', 'axe', 'wood'],
  ['•', 'pickaxe', 'ore'],
  ['ƒ', 'pickaxe', 'iron'],
  ['£', 'pickaxe', 'gold'],
  ['¢', 'pickaxe', 'diamond'],
])('%s is a wall without the %s, and gives one %s with it', (sign, tool, item) => {
  expect(work(sign).map()).toBe(`.@${sign}`);
  const game = work(sign, { [tool]: 1 });
  expect(game.held(item)).toBe(1);
  expect(game.map()).not.toContain(sign);
});

test('a chopped hedge gives nothing but a way through', () => {
  const game = work('▒', { axe: 1 }).walk('east');
  expect([game.map(), game.hero.bag]).toEqual(['..@', []]);
});

test('the Golden ring of level 2 doubles what is chopped', () => {
  expect(work('♣', { axe: 1, 'gold-ring-2': 1 }).held('wood')).toBe(2);
});

test.each([
  ['♠', 'single-berry'],
  ['♥', 'apple'],
  ['♀', 'plum'],
  ['¥', 'coconut'],
])('%s is picked by hand for %s, once, until it has grown back', (sign, item) => {
  const game = work(sign);
  const picked = game.held(item);
  expect(picked).toBeGreaterThan(0);
  expect(game.send({ type: 'move', direction: 'east' }).ok).toBe(false);
  game.reload().wait(seconds(180));
  expect(game.walk('east').wait(seconds(1)).held(item)).toBeGreaterThan(picked);
});

test('a flower is picked in passing', () => {
  expect(work('*').held('single-flower')).toBe(1);
});

test('a cactus hurts, drops spikes, and still hurts when it is bare', () => {
  const game = work('‼');
  const [spikes, health] = [game.held('spike'), game.hero.health];
  expect(spikes).toBeGreaterThan(0);
  expect(health).toBe(1900);
  game.walk('east').wait(seconds(1));
  expect([game.held('spike'), game.hero.health]).toEqual([spikes, 1800]);
});
