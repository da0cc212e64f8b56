import { expect, test } from 'vitest';
import { conditionsOf, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { weapon } from '../../testing/scenario.ts';
import { stain } from './change.ts';

const wielding = (material, map, options = {}) => fight(map, { worn: [weapon('Sword', { material })], ...options });

test.each([
  ['the ice ends', '@░░░..', '.░░░@.'],
  ['a rock is in the way', '@░░░•.', '.░░@•.'],
])('a hero slides until %s', (_, before, after) => {
  expect(fight(before).walk('east').wait(seconds(2)).map()).toBe(after);
});

test('a slide cannot be steered, but a hero who has stopped can set off again', () => {
  const game = fight('@░░░•\n░░░░░').walk('east');
  for (; game.hero.x < 3; game.wait()) game.send({ type: 'move', direction: 'south' });
  expect(game.wait(seconds(1)).hero).toMatchObject({ x: 3, y: 1 });
});

test('a creature that steps on ice slides past the turning that it wanted', () => {
  const game = fight('•░░░░░x\n.#░####\n.#@####', { foe: 'number-1' });
  game.until(() => game.creature().x < 2 || game.creature().y > 0);
  expect(game.creature()).toMatchObject({ x: 1, y: 0 });
});

test('walking into a cactus hurts', () => {
  expect(hitsOn(fight('@‼').walk('east'))).toHaveLength(1);
});

test('fire spreads through trees, burns out before the wood ends, and leaves ash', () => {
  const game = wielding('fire', `@${'▲'.repeat(9)}\n.${'▲'.repeat(9)}`).attack('east');
  const map = game.until(() => game.stage.zone.effects.length === 0).map();
  expect(map.match(/°/g).length).toBeGreaterThan(1);
  expect(map).toMatch(/^@°.{4}▲{4}\n.{5}▲{5}$/);
});

test('a blaze burns whoever stands beside it', () => {
  expect(conditionsOf(wielding('fire', '@▲').attack('east').wait(seconds(1)).hero)).toEqual(['burning']);
});

test('water freezes into a bridge, which melts', () => {
  const game = wielding('water', '@~~~.').attack('east');
  expect(game.map()).toBe('@░░░.');
  expect(game.walk('east').wait(seconds(1)).map()).toBe('.░░░@');
  expect(game.wait(seconds(20)).map()).toBe('.~~~@');
});

test('ice holds under a creature that cannot swim, and lets a hero in', () => {
  const game = wielding('water', '@~~~T').attack('east');
  game.stage.place(game.creature(), { x: 2, y: 0 });
  game.walk('east').wait(seconds(25));
  expect([game.stage.groundAt(game.hero).id, game.stage.groundAt(game.creature()).id]).toEqual(['water', 'ice']);
  game.stage.place(game.creature(), { x: 4, y: 0 });
  expect(game.wait(seconds(1)).map()).toBe('.@~~T');
});

test('one stain on another fades back to the ground under both', () => {
  const game = fight('@:');
  stain(game.stage, { x: 1, y: 0 }, 'ash', 20);
  stain(game.wait(10).stage, { x: 1, y: 0 }, 'pink', 20);
  expect(game.wait(30).map()).toBe('@:');
});

test('no two kinds of terrain share a sign or an id, and a byte holds each code', () => {
  const signs = [...CONTENT.grounds.all, ...CONTENT.scenery.all].map(({ sign }) => sign);
  expect(signs.filter((sign, at) => signs.indexOf(sign) !== at)).toEqual([]);
  for (const kinds of [CONTENT.grounds.all, CONTENT.scenery.all]) {
    expect(new Set(kinds.map(({ id }) => id)).size).toBe(kinds.length);
    expect(kinds.length).toBeLessThanOrEqual(256);
  }
});
