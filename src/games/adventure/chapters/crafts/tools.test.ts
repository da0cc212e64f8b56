import { expect, test } from 'vitest';
import { fight, hitsOn, supplyOf } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { DURABILITY } from '../../engine/hero/stats.ts';
import { weapon } from '../../testing/scenario.ts';
import { SIP_SECONDS } from '../base/conditions.ts';

/** What a test measures without a tool, and then with it. */
const compare = (tool, map, measure, options = {}) =>
  [{}, { [tool]: 1 }].map((items) => measure(fight(map, { ...options, items: { ...items, ...options.items } })));
const far = '.'.repeat(40);

test('the compass points to a goal that is out of sight', () => {
  const key = { O: { prop: { kind: 'portal', holds: 'hills' } } };
  expect(compare('compass', `@${far}O`, (game) => game.view().goal.target?.x, { key })).toEqual([undefined, 41]);
});

test('the gold compass points to the nearest blob', () => {
  expect(compare('gold-compass', `@${far}x.x`, (game) => game.view().quarry?.x, { foe: 'blob' })).toEqual([
    undefined,
    41,
  ]);
});

test('the map opens', () => {
  const opened = (game) => game.send({ type: 'map' }).reason ?? game.view().map.width;
  expect(compare('map', '@..', opened)).toEqual(['You have no map.', 3]);
});

test('haste quickens steps and blows by a tenth', () => {
  expect(compare('haste', '@.', (game) => game.walk('east').attack().hero.readyAt)).toEqual([1500, 1363]);
});

test('the magnet collects from four tiles', () => {
  expect(compare('magnet', '@$..$$', (game) => game.wait().held('coin'))).toEqual([1, 2]);
});

test('the torch shows a creature farther off at night', () => {
  expect(compare('torch', `@${'.'.repeat(12)}e`, (game) => game.view().actors.length, { night: true })).toEqual([1, 2]);
});

test('the satchel makes stacks larger', () => {
  const stacks = (game) => game.hero.bag.map(({ count }) => count);
  expect(compare('satchel', '@', stacks, { items: { ore: 160 } })).toEqual([
    [99, 61],
    [149, 11],
  ]);
});

test('the boat crosses water at full speed, and deep water too', () => {
  const cross = (game) => [game.walk('east').hero.pace, game.ready().send({ type: 'move', direction: 'east' }).ok];
  expect(compare('boat', '@~≈', cross)).toEqual([
    [1080, false],
    [600, true],
  ]);
});

test('the repair hammer mends a broken weapon for 2 ore', () => {
  const options = { difficulty: 'hard', worn: [{ ...weapon('Sword'), wear: DURABILITY - 1 }], items: { ore: 3 } };
  const after = (game) => [game.attack().wait(seconds(1)).hero.worn.weapon.wear, game.held('ore')];
  expect(compare('repair-hammer', '@T', after, options)).toEqual([
    [DURABILITY, 3],
    [undefined, 1],
  ]);
});

test.each([
  ['health-flask', 'health', 4],
  ['health-flask-2', 'health', 10],
  ['mana-flask', 'mana', 3],
  ['mana-flask-2', 'mana', 8],
])('a %s drinks itself only when %s is low, in five sips of %i', (flask, pool, points) => {
  const game = fight('@', { class: 'hunter', items: { [flask]: 1 } }).wait(seconds(1));
  for (let sip = 0; sip < 6; sip++) {
    game.hero[pool] = 100;
    game.wait(seconds(0.5)).hero[pool] = 1000;
    game.wait(seconds(SIP_SECONDS));
  }
  expect([game.eventsOf('healed').map(({ amount }) => amount), game.held(flask)]).toEqual([Array(5).fill(points), 0]);
  expect(game.told.filter((line) => line.includes('drinks itself'))).toHaveLength(1);
});

test.each([
  ['flasks', { 'health-flask': 2, 'mana-flask-2': 2 }, 'mana-flask-2'],
  ['extra lives', { 'extra-life': 2 }, 'extra-life'],
])('%s beyond the limit stay on the ground', (_, items, item) => {
  const game = fight('@.', { items }).wait(seconds(1));
  expect([game.held(item), supplyOf(game, item)]).toEqual([1, 2]);
});

test('an extra life and then Revive each prevent one death', () => {
  const game = fight('@p', { items: { 'extra-life': 1, revive: 1 } });
  const healthAfterBlow = (blows) => {
    game.hero.health = 100;
    return game.until(() => hitsOn(game).length === blows).hero.health;
  };
  expect([1, 2, 3].map(healthAfterBlow)).toEqual([750, 1500, 0]);
});

test('each Max HP and Max MP adds 2', () => {
  expect(fight('@', { items: { 'max-health': 3, 'max-mana': 2 } }).hero).toMatchObject({ health: 2100, mana: 900 });
});
