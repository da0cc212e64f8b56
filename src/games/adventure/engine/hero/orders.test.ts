import { expect, test } from 'vitest';
import { scenario } from '../../testing/scenario.ts';
import { afflict } from '../combat/conditions.ts';

const east = { type: 'move', direction: 'east' };

test.each([
  ['grass', '.', 'knight', 600],
  ['a path', ':', 'knight', 510],
  ['sand', ',', 'knight', 750],
  ['water', '~', 'knight', 1080],
  ['grass', '.', 'hunter', 545],
])('a hundred steps over %s (%s) take a %s %i ticks', (_ground, sign, heroClass, ticks) => {
  const game = scenario(`@${sign.repeat(100)}`, { class: heroClass });
  expect(game.walk('east', 100).ready().tick).toBe(ticks);
  expect(game.hero.x).toBe(100);
});

test('a slowed hero takes half as long again', () => {
  const game = scenario('@....');
  afflict(game.stage, game.hero, 'slowed', 100);
  expect(game.walk('east', 4).ready().tick).toBe(36);
});

test.each(['#', '♣', '≈', ''])('walking into "%s" only turns the hero, and costs no time', (sign) => {
  const game = scenario(`.@${sign}`);
  expect(game.send(east).ok).toBe(true);
  expect(game.send(east)).toEqual({ ok: false, reason: 'The way is blocked.' });
  expect(game.hero).toMatchObject({ x: 1, facing: 'east' });
  expect([game.walk('west').hero.x, game.tick]).toEqual([0, 0]);
});

test('an order given 150 ms early is carried out the moment that the hero is ready', () => {
  const game = scenario('@...').walk('east').wait(1);
  game.send(east);
  expect([game.wait(4).hero.x, game.wait(1).hero.x, game.wait(30).hero.x]).toEqual([1, 2, 2]);
});

test('an order given much too early is forgotten', () => {
  const game = scenario('@~..').walk('east');
  game.send(east);
  expect(game.wait(30).hero.x).toBe(1);
});

test('only the newest early order is kept', () => {
  const game = scenario('@...').walk('east').wait(2);
  game.send(east);
  game.send({ type: 'move', direction: 'west' });
  expect(game.wait(30).hero.x).toBe(0);
});

test('the older direction slides along a wall until the newer one is open', () => {
  const game = scenario(`
    ##.#
    @...`);
  for (let step = 0; step < 3; step++) game.do({ type: 'move', direction: 'north', slide: 'east' });
  expect(game.map()).toMatchMap(`
    ##@#
    ....`);
});

test('a hero swims, with a splash, where a creature that walks cannot follow', () => {
  const game = scenario('e.@~~').walk('east', 2).wait(150);
  expect([game.hero.x, game.hero.health]).toEqual([4, 2000]);
  expect(game.view().actors.find(({ role }) => role === 'hero').isSwimming).toBe(true);
  expect(game.eventsOf('cue').filter(({ cue }) => cue === 'splash')).toHaveLength(2);
});

test('walking into a foe hits it, and the hero stays put', () => {
  const game = scenario('@p').walk('east');
  expect(game.eventsOf('hit')).toMatchObject([{ actor: game.creature().id }]);
  expect(game.map()).toBe('@p');
});

test('a hero drips for a moment after a swim', () => {
  const game = scenario('@~.').walk('east', 2);
  expect(game.view().actors[0].conditions).toEqual(['dripping']);
  expect(game.wait(61).view().actors[0].conditions).toEqual([]);
});
