import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stream } from '../../core/random.ts';
import { MAGE, RANGER, ROGUE, WARRIOR } from './callings.ts';
import { ARMOR_SLOTS, ARMOR_TYPES, WEAPON_TYPES } from './gear.ts';
import { plainWeapon, rollArmor, rollGear, rollWeapon } from './loot.ts';
import { objectionTo } from './rules.ts';

function many(roll, options) {
  const random = stream('loot', 'test');
  return Array.from({ length: 400 }, () => roll(random, options));
}

test('a find made for a class and level can be equipped by it', () => {
  const callings = fc.constantFrom(MAGE, RANGER, ROGUE, WARRIOR);
  fc.assert(
    fc.property(fc.string(), callings, fc.integer({ min: 1, max: 30 }), (seed, calling, level) => {
      expect(objectionTo(rollGear(stream(seed, 'loot'), { level, calling }), calling, level)).toBeUndefined();
    }),
  );
});

test('every weapon type, and every material in every slot, turns up', () => {
  const found = new Set(many(rollGear, { level: 3 }).map(({ type, slot }) => `${type} ${slot}`));
  expect(found.size).toBe(WEAPON_TYPES.length + ARMOR_TYPES.length * ARMOR_SLOTS.length);
});

test('a found weapon is of the best material allowed, and beats a plain one of it', () => {
  for (const [options, material] of [
    [{ level: 1 }, 'wood'],
    [{ level: 3 }, 'iron'],
    [{ level: 13 }, 'diamond'],
    [{ level: 13, upTo: 'gold' }, 'gold'],
  ]) {
    const weapons = many(rollWeapon, options);
    expect(new Set(weapons.map((weapon) => weapon.material))).toEqual(new Set([material]));
    expect(Math.min(...weapons.map(({ damage }) => damage))).toBeGreaterThan(plainWeapon('Axe', material).damage);
  }
});

test('armor grows with the level, and its name tells the truth', () => {
  const total = ({ bonus }) => bonus.strength + bonus.dexterity + bonus.intelligence;
  const [early, late] = [1, 10].map((level) => many(rollArmor, { level }));
  expect(Math.min(...late.map(total))).toBeGreaterThan(Math.max(...early.map(total)));
  for (const { name, type, bonus } of early) {
    expect(name).toMatch(new RegExp(`^(Plain|Sturdy|Fine) ${type} \\w+( of the (Bear|Fox|Owl))?$`));
    if (name.endsWith('Owl')) expect(bonus.intelligence).toBeGreaterThan(0);
  }
});
