import { expect, test } from 'vitest';
import { conditionsOf, fight, hitsOn, statsIn } from '../../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../../core/time.ts';
import { DURABILITY } from '../../../engine/hero/stats.ts';

const bearing = (material, map = '@', options = {}) => fight(map, { worn: [`${material}-shield`], ...options });
const whenHit = (game) => game.until(() => hitsOn(game).length > 0);

test.each(
  Object.entries({
    wood: 1,
    iron: 2,
    gold: 3,
    fire: 4,
    water: 4,
    earth: 4,
    diamond: 5,
    ruby: 6,
    aether: 6,
    void: 6,
    rainbow: 6,
  }),
)('a %s shield takes %i off a blow, down to a quarter', (material, armor) => {
  expect(hitsOn(whenHit(bearing(material, '@x', { foe: 'angry-nomad' })))).toEqual([Math.max(6 - armor, 1.5)]);
});

test('wood floats', () => {
  expect(bearing('wood', '@~').walk('east').hero.pace).toBe(600);
});

test.each([
  ['iron', 'blade', 'disarmed'],
  ['fire', 'fly', 'burning'],
  ['water', 'wave-tower', 'frozen'],
])('%s keeps a %s from leaving its bearer %s', (material, foe, condition) => {
  const after = (shield) => conditionsOf(whenHit(bearing(shield, '@.x', { foe })).hero);
  expect([after('gold'), after(material)]).toEqual([[condition], []]);
});

test('gold lights three more tiles at night', () => {
  expect(['wood', 'gold'].map((material) => bearing(material, '@', { night: true }).view().around.radius)).toEqual([
    10, 13,
  ]);
});

test('diamond halves spells', () => {
  expect(['fire', 'diamond'].flatMap((material) => hitsOn(whenHit(bearing(material, '@..o'))))).toEqual([0.5, 0.25]);
});

test('earth doubles what a heart heals', () => {
  const game = bearing('earth', '@h', { key: { h: { drop: { item: 'heart', count: 1 } } } });
  game.hero.health = 100;
  expect(game.wait().hero.health).toBe(700);
});

test('ruby adds 1 to each stat on the pink ground that it spreads', () => {
  const game = bearing('ruby', '@..').walk('east').wait(6);
  expect(statsIn(game)).toMatchObject({ power: 2, magic: 1, armor: 7, haste: 1 });
});

test('aether spikes an attacker at any distance', () => {
  const game = whenHit(bearing('aether', '@....x', { foe: 'beam-tower' }));
  expect(hitsOn(game, game.creature())).toEqual([6]);
});

test('void opens a black hole on an attacker, which draws its neighbours in and hurts them', () => {
  const game = whenHit(bearing('void', '@..x.T', { foe: 'beam-tower' }));
  expect(game.until(() => hitsOn(game, game.creature('post')).length > 0).map()).toBe('@..xT.');
  expect(hitsOn(game.wait(seconds(0.8)), game.creature('post'))).toEqual([3, 3]);
});

test('rainbow leaves elemental blocks near a foe, which afflict it and soon crumble', () => {
  const game = bearing('rainbow', 'T@..').walk('east');
  expect(game.map()).toMatch(/T[▌▐▀]@\./);
  expect(conditionsOf(game.creature())).toHaveLength(1);
  expect(game.wait(seconds(2)).map()).toBe('T.@.');
});

test('on hard, a shield breaks with the last blow that it can take, and then stops nothing', () => {
  const game = fight('@e', { difficulty: 'hard', worn: [{ item: 'iron-shield', count: 1, wear: DURABILITY - 1 }] });
  expect(hitsOn(game.until(() => hitsOn(game).length === 2))).toEqual([0.53, 2.1]);
  expect(game.told).toContain('Your Iron shield breaks. The Smith can mend it.');
});
