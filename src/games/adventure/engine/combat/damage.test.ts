import { describe, expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { SCALING } from '../../chapters/base/journey.ts';
import { armor, scenario, weapon } from '../../testing/scenario.ts';
import { damageFrom, strike } from './damage.ts';

const firstHit = (game) => game.until(() => game.eventsOf('hit').length > 0).eventsOf('hit')[0];

test.each([
  [3, 0, 3],
  [3, 1, 2],
  [4, 3, 1],
  [4, 3.5, 1],
  [2, 99, 0.5],
])('an attack of %d against armor of %d takes %d', (attack, armorPoints, damage) => {
  expect(damageFrom(attack, armorPoints)).toBe(damage);
});

test("a Knight's armor leaves a quarter of a bite, and the fraction counts", () => {
  const game = scenario('@e');
  expect(firstHit(game).damage).toBe(0.25);
  expect(game.view().hero.health).toBe(19.75);
});

test('worn plate turns part of a stab', () => {
  expect(firstHit(scenario('p@', { worn: [armor('Plate', 'Body'), armor('Plate', 'Head')] })).damage).toBe(1.4);
});

test('a blow deals the weapon, scaled by the main attribute with armor, plus power', () => {
  const worn = [weapon('Sword', { damage: 4 }), armor('Leather', 'Legs', { dexterity: 15, strength: 50 })];
  expect(firstHit(scenario('@p', { class: 'scout', level: 2, worn }).attack()).damage).toBe(4 * 1.25 + 1);
});

describe('four eyes around a hero', () => {
  const beset = (options) => scenario('.e.\ne@e\n.e.', options);

  test('take turns, so that every bite lands', () => {
    const game = beset().wait(seconds(6));
    expect(game.eventsOf('swung').length).toBeGreaterThan(6);
    expect(game.eventsOf('hit')).toHaveLength(game.eventsOf('swung').length);
  });

  test('bite at once where packs take no turns, and only one bite lands', () => {
    const game = beset({ content: { scaling: { ...SCALING, turnTicks: undefined } } });
    firstHit(game);
    expect(game.eventsOf('swung')).toHaveLength(4);
    expect(game.eventsOf('hit')).toHaveLength(1);
  });
});

test('half a second of safety follows a hit', () => {
  const game = scenario('@');
  const lands = () => strike(game.stage, game.hero, { kind: 'hazard', cause: 'a test', attack: 2 });
  const landedAt = Array.from({ length: seconds(1.2) }, (_, tick) => tick).filter(() => [lands(), game.wait()][0]);
  expect(landedAt).toEqual([0, 15, 30]);
});

test('a creature has no such safety, and no blow is critical without gear', () => {
  const game = scenario('@p', { worn: [weapon('Dagger', { damage: 1 })] });
  while (game.creature()) game.attack();
  const blows = game.eventsOf('hit').filter(({ actor }) => actor !== game.hero.id);
  expect(blows).toMatchObject(Array(8).fill({ damage: 1.05, critical: false }));
});
