import { expect, test } from 'vitest';
import { conditionsOf, field, fight, hitsOn, statsIn, supplyOf } from '../../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../../core/time.ts';
import { DURABILITY } from '../../../engine/hero/stats.ts';
import { alter } from '../../../engine/terrain/change.ts';
import { weapon } from '../../../testing/scenario.ts';

const wielding = (material, map = '@T', options = {}) =>
  fight(map, { items: { [`${material}-weapon`]: 1 }, ...options });
const dealt = (game) => hitsOn(game, game.creature()).map((damage) => damage / statsIn(game).attack);
const near = (...values) => values.map((value) => expect.closeTo(value, 1));

test.each(
  Object.entries({
    wood: 2,
    iron: 4,
    gold: 6,
    fire: 8,
    water: 8,
    earth: 8,
    diamond: 10,
    ruby: 12,
    aether: 12,
    void: 12,
    rainbow: 12,
  }),
)('a %s weapon has %i damage', (material, damage) => {
  expect(statsIn(wielding(material)).weaponDamage).toBe(damage);
});

test('wood is ready again sooner after a kill', () => {
  expect(['@T', '@e'].map((map) => wielding('wood', map).attack().ready().tick)).toEqual([9, 5]);
});

test('iron does half as much again with the first blow', () => {
  expect(dealt(wielding('iron').attack().attack())).toEqual(near(1.5, 1));
});

test('gold drops one more coin for a kill', () => {
  expect(['wood', 'gold'].map((material) => supplyOf(wielding(material, '@e').attack(), 'coin'))).toEqual([1, 2]);
});

test('diamond alone strikes critically, one blow in ten, for double damage', () => {
  const criticals = (material) => {
    const game = wielding(material);
    for (let blow = 0; blow < 200; blow++) game.attack().creature().health = 9000;
    const { attack } = statsIn(game);
    return game.eventsOf('hit').flatMap(({ critical, damage }) => (critical ? damage / attack : []));
  };
  expect(criticals('gold')).toEqual([]);
  const factors = criticals('diamond');
  expect(new Set(factors)).toEqual(new Set([2]));
  expect(factors.length / 200).toBeCloseTo(0.1, 1);
});

test.each([
  ['fire', 'burning'],
  ['water', 'frozen'],
  ['aether', 'greyed'],
])('%s leaves a foe %s, by sword and by bow', (material, condition) => {
  for (const type of ['Sword', 'Bow']) {
    const game = fight('@T', { worn: [weapon(type, { material })] });
    expect(conditionsOf(game.attack().wait(2).creature())).toEqual([condition]);
  }
});

test('earth heals by a fifth of the damage', () => {
  const game = wielding('earth');
  game.hero.health = 100;
  expect(game.attack().hero.health).toBeCloseTo(100 + statsIn(game).attack * 20, 0);
});

test('an earth spell heals by a third of the damage', () => {
  const game = fight('@T', { class: 'mage', worn: ['earth-wave'] });
  game.hero.health = 100;
  expect(game.cast().wait(10).hero.health).toBeCloseTo(100 + (statsIn(game).spellAttack * 100) / 3, -0.5);
});

test('ruby turns the ground pink where it strikes and walks, and hastens there until the pink fades', () => {
  expect(wielding('ruby', '@T...').attack().map()).toBe('@T¶..');
  const game = wielding('ruby', '@....').walk('east').wait(6);
  expect([game.map(), statsIn(game).haste]).toEqual(['¶@¶..', 3]);
  expect([game.wait(seconds(9)).map(), statsIn(game).haste]).toEqual(['.@...', 0]);
});

test.each([
  ...['barrow-floor', 'volcano-floor', 'glacier-floor', 'cave-floor', 'cloud'].map((ground) => [ground, 'pink']),
  ...['dune', 'red-band', 'grid', 'arena-floor'].map((ground) => [ground, ground]),
])('ruby hastens a walk over %s, and leaves it %s', (ground, left) => {
  const game = wielding('ruby', '@..');
  for (const x of [0, 1, 2]) alter(game.stage, { x, y: 0 }, 'ground', ground);
  game.walk('east');
  expect([statsIn(game).haste, game.stage.groundAt(game.hero).id]).toEqual([3, left]);
});

test('aether greys a foe in passing, who then takes half as much again', () => {
  expect(dealt(wielding('aether', '@.T').walk('east').attack())).toEqual(near(1.5));
});

test('void erases trees and rocks, but no wall', () => {
  expect(wielding('void', '▲@#').attack('west').attack('east').map()).toBe('◙@#');
});

test('void erases a foe that it leaves with a third of its health, unless that is a boss', () => {
  const survives = (foe, health) => {
    const game = wielding('void', '@x', { foe });
    game.creature().health = health * 100;
    return game.attack().creatures.length > 0;
  };
  expect([survives('post', 50), survives('post', 40), survives('angry-nomad', 20)]).toEqual([true, false, true]);
});

test('void erases a gold foe at half', () => {
  const survives = (health) => {
    const game = wielding('void', '@T');
    Object.assign(game.creature(), { elite: true, health: health * 100 });
    return game.attack().creatures.length > 0;
  };
  expect([survives(130), survives(105)]).toEqual([true, false]);
});

test('void rubs out the attack of a foe that is winding up, but not the next', () => {
  const game = wielding('void', '@x', { foe: 'prism' });
  const keepsAttack = () => {
    const foe = Object.assign(game.until(() => game.creature().intent).creature(), { health: 1e6 });
    return game.send({ type: 'attack', direction: 'east' }) && foe.intent !== undefined;
  };
  expect([keepsAttack(), keepsAttack()]).toEqual([false, true]);
});

test('rainbow burns, freezes or heals by turns, and colours the ground', () => {
  const game = wielding('rainbow', '.@T');
  game.hero.health = 100;
  const seen = new Set();
  for (let blow = 0; blow < 15; blow++) {
    game.attack().creature().health = 9000;
    for (const id of conditionsOf(game.creature())) seen.add(id);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['burning', 'frozen']));
  expect(game.hero.health).toBeGreaterThan(100);
  expect(game.walk('west').map()).toMatch(/@[¶①②③]T/);
  expect(wielding('rainbow', '@T..').attack().map()).toMatch(/@T[¶①②③]\./);
});

test.each([
  ['normal', 8, ['burning']],
  ['hard', 4, []],
])('on %s, a fire sword that has given all its blows has %i damage', (difficulty, damage, conditions) => {
  const game = wielding('fire', field('@T', 1), { difficulty });
  for (let blow = 0; blow < DURABILITY; blow++)
    Object.assign(game.attack().creature(), { health: 9000, conditions: [] });
  expect([statsIn(game).weaponDamage, conditionsOf(game.attack().creature())]).toEqual([damage, conditions]);
});
