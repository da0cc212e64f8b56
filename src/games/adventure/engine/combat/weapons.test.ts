import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario, weapon } from '../../testing/scenario.ts';

const armed = (type, map, options = {}) => scenario(map, { worn: [weapon(type)], ...options });

test.each([
  ['Dagger', 6],
  ['Sword', 9],
  ['Staff', 9],
  ['Axe', 11],
  ['Hammer', 12],
  ['Wand', 12],
  ['Bow', 12],
])('a blow with the %s takes %i ticks', (type, ticks) => {
  expect(armed(type, '@.').attack().ready().tick).toBe(ticks);
});

test('haste quickens blows too', () => {
  const game = armed('Axe', '@.', { class: 'hunter' });
  expect(game.attack().ready().tick).toBe(10);
});

const CROWD = `
  .e.
  @ee
  .e.`;

test.each(['Sword', 'Dagger', 'Staff'])('the %s hits only the tile ahead', (type) => {
  expect(armed(type, CROWD).attack('east').creatures).toHaveLength(3);
});

test('an axe hits three tiles', () => {
  expect(armed('Axe', CROWD).attack('east').creatures).toMatchObject([{ x: 2, y: 1 }]);
});

test.each([
  ['@p....', '@..p..'],
  ['@p.#..', '@.p#..'],
  ['@p~...', '@p~...'],
])('a hammer knocks %s back to %s', (before, after) => {
  expect(armed('Hammer', before).attack().map()).toBe(after);
});

test('a hammer spoils the attack that a foe has warned of', () => {
  const game = armed('Hammer', '@p...').until((game) => game.creature().intent);
  expect(game.attack().view().warnings).toEqual([]);
});

test.each(['Bow', 'Wand'])('the %s shoots five tiles, over water, for free, and stops at the first thing', (type) => {
  const survivors = (map) => {
    const game = armed(type, map).attack('east');
    expect(game.view().hero.mana).toBe(5);
    return game.wait(seconds(0.5)).creatures.length;
  };
  expect(['@.~~.e', '@.....e', '@.•..e', '@...ee'].map(survivors)).toEqual([0, 1, 1, 1]);
});

test('an attack with no direction aims at the nearest foe in line', () => {
  expect(armed('Bow', 'e...@....e').attack().wait(10).creatures).toMatchObject([{ x: 9 }]);
});

test('a staff makes a spell a quarter stronger than a wand does', () => {
  const damage = (type) => armed(type, '@p', { class: 'mage' }).cast().wait(3).eventsOf('hit')[0].damage;
  expect([damage('Wand'), damage('Staff')]).toEqual([4.24, 5.05]);
});

test('Wave costs 2 mana, and strikes each foe within three tiles once', () => {
  const game = armed('Staff', 'e...@p.e', { class: 'mage' }).cast().wait(12);
  expect(game.view().hero.mana).toBe(13);
  expect(game.eventsOf('hit').map(({ x }) => x)).toEqual([5, 7]);
});

test('a spell without the mana for it is refused, and mana returns at a point in three seconds', () => {
  const game = armed('Staff', '@', { class: 'mage' });
  game.hero.mana = 100;
  expect(game.ready().send({ type: 'cast' })).toEqual({ ok: false, reason: 'Wave needs 2 mana.' });
  expect(game.wait(seconds(9)).view().hero.mana).toBe(4);
});
