import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { armor, scenario, weapon } from '../../testing/scenario.ts';

const junk = (count) => Array(count).fill(weapon('Wand'));
const lying = (item, count = 1) => ({ key: { x: { drop: { item, count } } } });
const onGround = (game) => game.stage.zone.drops.map(({ stack }) => stack);

test('equipping swaps with what is worn, even from a full bag, and the next blow is harder', () => {
  const [old, better] = [weapon('Sword'), weapon('Axe', { damage: 4, material: 'iron' })];
  const game = scenario('@p', { worn: [old], bag: [better, ...junk(19)] });
  game.attack().use('iron-weapon').attack();
  expect([game.hero.worn.weapon, game.hero.bag[0]]).toEqual([better, old]);
  expect(game.eventsOf('hit').map(({ damage }) => damage)).toEqual([2.1, 4.2]);
});

test.each([
  [weapon('Bow'), /Knight cannot use the weapon type Bow/],
  [armor('Cloth', 'Head'), /Knight cannot use the armor type Cloth/],
  [weapon('Axe', { requiredLevel: 2 }), /needs level 2/],
  [weapon('Wand', { requiredLevel: 2 }), /cannot use the weapon type/],
])('gear that class or level forbids says why (%#)', (stack, reason) => {
  const game = scenario('@', { bag: [stack] });
  expect(game.send({ type: 'use', index: 0 }).reason).toMatch(reason);
  expect([game.hero.worn, game.hero.bag]).toEqual([{}, [stack]]);
});

test('taking gear off needs a free slot, and takes its mana with it', () => {
  const game = scenario('@.', { class: 'mage', worn: [armor('Cloth', 'Body')], bag: junk(20) });
  expect(game.send({ type: 'unequip', slot: 'body' })).toEqual({ ok: false, reason: 'Your bag is full.' });
  expect(game.view().hero.mana).toBe(17);
  expect(game.do({ type: 'drop', index: 0 }).do({ type: 'unequip', slot: 'body' }).view().hero.mana).toBe(15);
});

test('loot within a tile flies to the hero', () => {
  expect(scenario('$@$$').wait().map()).toBe('.@.$');
});

test('a stack holds 99, and what does not fit stays on the ground', () => {
  const game = scenario('@x', { ...lying('apple', 120), bag: junk(19) }).wait(seconds(1));
  expect([game.held('apple'), onGround(game)]).toEqual([99, [{ item: 'apple', count: 21 }]]);
});

test('coins and keys need no slot', () => {
  const game = scenario('$@x', { ...lying('iron-key'), bag: junk(20) }).wait();
  expect([game.held('coin'), game.held('iron-key'), game.hero.bag.length]).toEqual([1, 1, 20]);
});

test('a gift that does not fit falls to the ground', () => {
  const game = scenario('@.', { bag: [...junk(20), { item: 'apple', count: 2 }] }).wait(seconds(1));
  expect([game.held('apple'), onGround(game)]).toEqual([0, [{ item: 'apple', count: 2 }]]);
});

test('what a hero puts down stays down until they step on it', () => {
  const game = scenario('@.', { items: { apple: 3 } }).do({ type: 'drop', index: 0 });
  expect(game.wait(seconds(2)).held('apple')).toBe(0);
  expect(game.walk('east').wait().held('apple')).toBe(3);
});

test('neither a heart nor an apple is wasted on a hero in full health', () => {
  const game = scenario('@x', { ...lying('heart'), items: { apple: 2 } }).wait(5);
  expect(game.send({ type: 'use', index: 0 }).reason).toMatch(/already full/);
  expect(game.map()).toBe('@x');
  game.hero.health = 1000;
  expect(game.wait().use('apple').view().hero.health).toBe(17);
  expect([game.map(), game.held('apple')]).toEqual(['@.', 1]);
});

test("the first stick becomes the class's weapon, and the rest stay sticks", () => {
  const game = scenario('@x', { ...lying('stick', 3), class: 'hunter' }).wait(2);
  expect([game.hero.worn.weapon.gear.type, game.held('stick')]).toEqual(['Bow', 2]);
});

test.each(['.u@u.', '.e@e.', '.≈@≈.'])('a hero who is hemmed in can still drop a thing: %s', (map) => {
  const game = scenario(map, { items: { apple: 3 } }).do({ type: 'drop', index: 0 });
  expect([game.wait(seconds(1)).held('apple'), onGround(game)]).toEqual([0, [{ item: 'apple', count: 3 }]]);
});
