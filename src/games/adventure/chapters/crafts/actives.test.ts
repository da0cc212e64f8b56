import { describe, expect, test } from 'vitest';
import {
  activate,
  conditionsOf,
  field,
  fight,
  hitsOn,
  statsIn,
  supplyOf,
} from '../../../../../test/adventure/fights.ts';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { weapon } from '../../testing/scenario.ts';
import { ACTIVES } from './actives.ts';

const ready = (active, map, { worn = [], ...options } = {}) =>
  fight(map, { items: { charge: 3, arrow: 3, bomb: 3 }, ...options, worn: [active, ...worn] });
const hitCounts = (game) => game.creatures.map((creature) => hitsOn(game, creature).length);

describe.each(ACTIVES)('$name', ({ id, name, active: { ammunition, count } }) => {
  const item = ammunition.at(-1);

  test(`uses ${count} ${item}, and says so when there is none`, () => {
    expect(activate(ready(id, '@...'), 'east').held(item)).toBe(3 - count);
    expect(ready(id, '@', { items: {} }).send({ type: 'activate' }).reason).toMatch(`${name} needs ${count}`);
  });

  test('gives no surplus to a hero who shoots and casts at nothing', () => {
    const game = ready(id, '.▲.\n#@u\n.~.', { class: 'hunter', level: 9, worn: ['beam'] });
    for (const direction of [...DIRECTIONS, ...DIRECTIONS]) {
      game.cast(direction).ready().send({ type: 'activate', direction });
      expect(supplyOf(game.wait(seconds(1)), item)).toBeLessThanOrEqual(3);
    }
  });
});

test("Slash hits all eight tiles once, with the weapon's element", () => {
  const game = activate(ready('slash', 'TTT.\nT@TT\nTTT.', { worn: [weapon('Sword', { material: 'water' })] })).wait(
    10,
  );
  expect(hitCounts(game)).toEqual([1, 1, 1, 1, 1, 0, 1, 1, 1]);
  expect(conditionsOf(game.creature())).toEqual(['frozen']);
});

test('Slash gets one charge from a foe, however often it bites', () => {
  const game = ready('slash', '@e');
  expect(
    supplyOf(
      game.until(() => hitsOn(game).length > 4),
      'charge',
    ),
  ).toBe(4);
});

test.each([
  ['a blow', 'prism', '@x', 3],
  ['a beam', 'beam-tower', '@...x', 2],
  ['a wave from the side', 'wave-tower', '@..\n..x', 2],
  ['a wave from behind', 'wave-tower', '@\n.\nx', 2],
])('Block sends back %s, and only the first', (_, foe, map, damage) => {
  const game = activate(ready('block', map, { foe }));
  game.until(() => !conditionsOf(game.hero).includes('blocking')).wait(12);
  expect([hitsOn(game), conditionsOf(game.hero), hitsOn(game, game.creature())]).toEqual([[], ['jarred'], [damage]]);
  expect(hitsOn(game.wait(seconds(5)))).not.toEqual([]);
});

test('Block sets off the shield', () => {
  const game = activate(ready('block', '@x', { foe: 'fake-ore', worn: ['aether-shield'] })).wait(seconds(1.5));
  expect(hitsOn(game, game.creature())).toEqual([2, 6]);
});

test('a blocked blow does not stun a cloaked hero', () => {
  const game = ready('block', '@x', { foe: 'cube', worn: ['cloak'] });
  activate(game.until(() => game.creature().intent)).cast();
  expect(conditionsOf(game.wait(seconds(1.5)).hero)).not.toContain('stunned');
  expect([hitsOn(game), game.hero.deeds.activate]).toEqual([[], 1]);
});

test('Block draws one charge from each foe near a spell', () => {
  const game = ready('block', 'T.@.T', { class: 'mage' }).wait(5);
  expect([1, 2, 3].map(() => supplyOf(game.cast(), 'charge'))).toEqual([4, 5, 5]);
});

test('Block drops its charge if no blow comes, and not if one does', () => {
  const after = (row) => supplyOf(activate(ready('block', row, { foe: 'cube' })).wait(seconds(7)), 'charge');
  expect([after('@.'), after('@x')]).toEqual([3, 2]);
});

test('Smash stuns what it hits', () => {
  expect(conditionsOf(activate(ready('smash', '@T')).attack().creature())).toEqual(['stunned']);
});

test('Smash makes the next melee blow eight times as hard, and dealing damage gives charges back', () => {
  const game = activate(ready('smash', '@T'));
  for (let blow = 0; blow < 25; blow++) game.attack();
  const [first, second] = hitsOn(game, game.creature());
  expect(first).toBeCloseTo(8 * second, 1);
  expect(supplyOf(game, 'charge')).toBeGreaterThan(2);
});

test.each([
  ['scout', [1, 0], 0.75],
  ['hunter', [1, 1], 0.825],
])("a %s's arrow hits %j of two in a row, for %d of a blow", (heroClass, counts, share) => {
  const game = activate(ready('bow', '@.T.T', { class: heroClass, level: 5 })).wait(12);
  expect(hitCounts(game)).toEqual(counts);
  expect(hitsOn(game, game.creature())[0]).toBeCloseTo(share * statsIn(game).attack, 1);
});

test('an arrow that misses can be picked up where it fell', () => {
  const game = activate(ready('bow', '@....#'), 'east').wait(seconds(1));
  expect([game.held('arrow'), game.walk('east', 4).held('arrow')]).toEqual([2, 3]);
});

test.each(['scout', 'hunter'])("a %s's arrows stay in a foe until it dies", (heroClass) => {
  const game = ready('bow', '@T.', { class: heroClass, worn: [weapon('Sword', { damage: 35 })] });
  expect(supplyOf(activate(activate(game)).wait(10).reload(), 'arrow')).toBe(1);
  expect(supplyOf(game.attack().attack(), 'arrow')).toBe(3);
});

test("Spray hits three lanes, with the weapon's element", () => {
  const game = ready('spray', '...T\n@..T\n...T\n...T', { worn: [weapon('Bow', { material: 'fire' })] });
  expect(activate(game).wait(10).creatures.map(conditionsOf)).toEqual([['burning'], ['burning'], ['burning'], []]);
});

test('a bomb waits for its fuse, hits foes within two tiles, and spares its owner', () => {
  const game = activate(ready('bomb-bag', '@.TTT'), 'east');
  expect(hitCounts(game.wait(seconds(1.9)))).toEqual([0, 0, 0]);
  expect([hitCounts(game.wait(10)), hitsOn(game), supplyOf(game, 'bomb')]).toEqual([[1, 1, 0], [], 2]);
});

test('a bomb is thrown at a foe four tiles off, but not over a wall', () => {
  const hitsIn = (map) => hitCounts(activate(ready('bomb-bag', map), 'east').wait(seconds(2.3)));
  expect(['@...T', '@.#.T', '@....T'].map(hitsIn)).toEqual([[1], [0], [0]]);
});

test('a bomb is pushed on, and leaves one more however many it kills', () => {
  const game = activate(ready('bomb-bag', '@....ee'), 'east').walk('east').wait(seconds(2));
  expect([game.hero.x, game.creatures, supplyOf(game, 'bomb')]).toEqual([0, [], 3]);
});

test.each([
  ['fire', ['burning'], false],
  ['water', ['frozen'], false],
  ['earth', [], true],
])('a %s bomb is used first, and carries its element', (element, conditions, heals) => {
  const game = ready('bomb-bag', field('@.T', 1), { items: { bomb: 1, [`${element}-bomb`]: 1 } });
  game.hero.health = 100;
  activate(game).wait(seconds(2.1));
  expect([game.held('bomb'), conditionsOf(game.creature()), game.hero.health > 100]).toEqual([1, conditions, heals]);
});

test.each([
  ['bow', ['slowed']],
  ['spray', []],
])('an arrow of the %s leaves its victim %j', (id, conditions) => {
  const game = fight(field('@..T'), { worn: [id], items: { arrow: 3 } });
  expect(conditionsOf(activate(game, 'east').wait(5).creature('post'))).toEqual(conditions);
});

test("a bear's coat halves an arrow", () => {
  const [onBear, onHound] = ['bear', 'hound'].map((foe) => {
    const game = fight(field('@..x'), { foe, worn: ['bow', weapon('Sword', { damage: 8 })], items: { arrow: 1 } });
    return activate(game, 'east').wait(5).eventsOf('hit')[0].damage;
  });
  expect(onBear).toBeCloseTo(onHound / 2, 1);
});
