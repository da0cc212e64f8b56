import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { armor, scenario, weapon } from '../../testing/scenario.ts';
import { TOP_LEVEL, experienceFor, levelOf } from './levels.ts';

test.each([
  ['scout', 15, 5, 'power', [2, 6, 1], [3, 10, 2], 'Sword', 3.12],
  ['knight', 20, 5, 'armor', [5, 2, 1], [8, 4, 2], 'Sword', 2.1],
  ['mage', 10, 15, 'magic', [1, 1, 8], [2, 2, 13], 'Staff', 2.16],
  ['hunter', 15, 10, 'haste', [1, 7, 1], [2, 12, 2], 'Bow', 2.14],
])('the numbers of a %s', (heroClass, health, mana, bonus, first, second, type, attack) => {
  const at = (level) => scenario('@', { class: heroClass, level, items: { 'wood-weapon': 1 } }).view().hero;
  const bonuses = { power: 0, armor: 0, magic: 0, haste: 0, [bonus]: 1 };
  expect(at(1)).toMatchObject({ health, mana, stats: { ...bonuses, attack }, worn: { weapon: { gear: { type } } } });
  expect(at(2)).toMatchObject({ health: health + 2, mana: mana + 1 });
  expect([1, 2].map((level) => Object.values(at(level).stats.attributes))).toEqual([first, second]);
});

test('plate gives the most armor, and cloth gives health and mana instead', () => {
  const stats = ['Cloth', 'Leather', 'Mail', 'Plate'].map(
    (type) => scenario('@', { class: 'scout', worn: [armor(type, 'Body')] }).view().hero.stats,
  );
  expect(stats.map((each) => each.armor)).toEqual([0, 0.1, 0.2, 0.3]);
  expect(stats.map((each) => each.maxMana)).toEqual([7, 5, 5, 5]);
  expect(stats.map((each) => each.maxHealth)).toEqual([17, 15, 15, 15]);
});

test('each level begins exactly at its experience, up to the cap', () => {
  for (let level = 2; level <= TOP_LEVEL; level++)
    expect([levelOf(experienceFor(level) - 1), levelOf(experienceFor(level))]).toEqual([level - 1, level]);
  expect(levelOf(1e9)).toBe(20);
});

test('a kill that brings a level refills the hero, and says so', () => {
  const game = scenario('@e', { items: { xp: experienceFor(2) - 1 }, worn: [weapon('Sword')] });
  game.hero.health = 100;
  expect(game.attack().view().hero).toMatchObject({ health: 22, stats: { level: 2 } });
  expect(game.told.join()).toContain('Level 2');
});

test('experience that was earned outlasts a death', () => {
  const game = scenario('@p', { level: 2, items: { xp: 3 } });
  game.until(() => game.hero.fate, seconds(120)).do({ type: 'respawn' });
  expect([game.view().hero.stats.level, game.held('xp')]).toEqual([2, 3]);
});
