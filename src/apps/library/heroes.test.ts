import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  Armor,
  Chest,
  InvalidArmorError,
  InvalidWeaponError,
  Item,
  Mage,
  Ranger,
  Rogue,
  Warrior,
  Weapon,
} from '../../games/heroes/library/index.ts';

const axe = new Weapon('Common Axe', 1, 2, 'Axe');
const plate = new Armor('Common Plate', 1, 'Plate', 2, 0, 0, 'Body');
const triple = (hero) => Object.values(hero.totalAttributes);

describe.each([
  [Mage, [1, 1, 8], [2, 2, 13], 1.13, ['Staff', 'Wand'], ['Cloth']],
  [Ranger, [1, 7, 1], [2, 12, 2], 1.12, ['Bow'], ['Leather', 'Mail']],
  [Rogue, [2, 6, 1], [3, 10, 2], 1.1, ['Dagger', 'Sword'], ['Leather', 'Mail']],
  [Warrior, [5, 2, 1], [8, 4, 2], 1.08, ['Axe', 'Hammer', 'Sword'], ['Mail', 'Plate']],
])('%o', (Class, first, second, damage, weapons, armor) => {
  test('has its attributes at levels 1 and 2', () => {
    const hero = new Class('Wren');
    expect([hero.level, triple(hero), hero.health]).toEqual([1, first, 10]);
    hero.levelUp();
    expect([hero.level, triple(hero), hero.health, hero.damage]).toEqual([2, second, 12, damage]);
  });

  test('equips only its own types', () => {
    const hero = new Class('Wren');
    for (const type of ['Axe', 'Bow', 'Dagger', 'Hammer', 'Staff', 'Sword', 'Wand']) {
      const equip = () => hero.equipWeapon(new Weapon('It', 1, 1, type));
      if (weapons.includes(type)) expect(equip).not.toThrow();
      else expect(equip).toThrow(InvalidWeaponError);
    }
    const pieces = ['Cloth', 'Leather', 'Mail', 'Plate'].map((type) => new Armor('It', 1, type, 0, 0, 0, 'Head'));
    expect(pieces.filter((piece) => hero.canEquip(piece)).map(({ type }) => type)).toEqual(armor);
  });
});

test.each([
  ['nothing', undefined, undefined, 1.05],
  ['a weapon', axe, undefined, 2.1],
  ['armor', undefined, plate, 1.07],
  ['both', axe, plate, 2.14],
  ['a number that multiplies badly', new Weapon('Maul', 1, 3, 'Hammer'), undefined, 3.15],
])("a level 1 Warrior's damage with %s", (_what, weapon, armor, damage) => {
  const hero = new Warrior('Bo');
  if (weapon) hero.equipWeapon(weapon);
  if (armor) hero.equipArmor(armor);
  expect(hero.damage).toBe(damage);
});

test('armor adds up across slots, replaces within one, and is dropped only if worn', () => {
  const hero = new Warrior('Bo');
  const mail = new Armor('Mail', 1, 'Mail', 1, 1, 1, 'Body');
  for (const piece of [plate, new Armor('Helm', 1, 'Plate', 10, 0, 0, 'Head'), mail]) hero.equipArmor(piece);
  hero.dropArmor(plate);
  expect(triple(hero)).toEqual([16, 3, 2]);
  hero.dropArmor(mail);
  hero.equipWeapon(axe);
  hero.dropWeapon();
  hero.dropWeapon();
  expect([Object.keys(hero.equipment), hero.damage]).toEqual([['Head'], 1.15]);
});

test('a refusal names the type before the level, and changes nothing', () => {
  const hero = new Warrior('Bo');
  hero.equipWeapon(axe);
  const before = String(hero);
  expect(() => hero.equipWeapon(new Weapon('Longbow', 9, 5, 'Bow'))).toThrow('type Bow, only Axe, Hammer or Sword');
  expect(() => hero.equipWeapon(new Weapon('Greataxe', 2, 5, 'Axe'))).toThrow('needs level 2');
  expect(() => hero.equipArmor(new Armor('Helm', 2, 'Plate', 1, 1, 1, 'Head'))).toThrow(InvalidArmorError);
  expect(() => hero.equipWeapon(plate)).toThrow('takes a Weapon, not the armor Common Plate');
  expect(() => hero.equipArmor(undefined)).toThrow(InvalidArmorError);
  expect(String(hero)).toBe(before);
});

test.each([
  [() => new Weapon('A', 0, 1, 'Axe'), 'InvalidWeaponError', 'required level must be a whole number from 1'],
  [() => new Weapon('A', 1, 1.5, 'Axe'), 'InvalidWeaponError', 'damage must be a whole number'],
  [() => new Weapon('A', 1, '2', 'Axe'), 'InvalidWeaponError', 'not "2"'],
  [() => new Weapon('A', 1, 1, 'Gun'), 'InvalidWeaponError', 'one of Axe, Bow'],
  [() => new Armor('A', 1, 'Mail', 0, -1, 0, 'Head'), 'InvalidArmorError', 'dexterity must be'],
  [() => new Armor('A', 1, 'Mail', 0, 0, NaN, 'Head'), 'InvalidArmorError', 'intelligence must be'],
  [() => new Armor('A', 1, 'Mail', 0, 0, 0, 'Weapon'), 'InvalidArmorError', 'slot must be one of Head, Body, Legs'],
  [() => new Mage(' '), 'TypeError', 'name must be'],
  [() => new Chest({ level: 0 }), 'RangeError', 'level must be'],
  [() => new Chest('abc'), 'TypeError', 'must be an object'],
])('bad argument %# is named', (make, name, message) => {
  expect(make).toThrow(expect.objectContaining({ name, message: expect.stringContaining(message) }));
});

test('wounds add up exactly, and the fallen cannot attack', () => {
  const [bo, ash] = [new Warrior('Bo'), new Mage('Ash')];
  const left = Array.from({ length: 11 }, () => bo.attack(ash) && ash.health);
  expect(left).toEqual([8.95, 7.9, 6.85, 5.8, 4.75, 3.7, 2.65, 1.6, 0.55, 0, 0]);
  ash.levelUp();
  expect(() => ash.attack(bo)).toThrow('Ash has fallen');
  expect(() => bo.attack(bo)).toThrow(RangeError);
  expect(() => bo.attack({})).toThrow(TypeError);
  expect(bo.health).toBe(10);
});

test('display and displayStats print the text of toString', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const hero = new Warrior('Bo');
  hero.display();
  axe.displayStats();
  plate.displayStats();
  expect(log.mock.calls.flat()).toEqual([hero, axe, plate].map(String));
  expect(String(axe)).toBe('Name: Common Axe\nSlot: Weapon\nType: Axe\nRequired level: 1\nDamage: 2');
  expect(String(plate)).toContain('Required level: 1\nStrength: 2\nDexterity: 0\nIntelligence: 0');
});

test('a chest holds a weapon and armor for its level, the same for the same seed', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 100_000 }), (seed, level) => {
      const items = new Chest({ seed, level }).open();
      expect(items.slice(0, 2)).toEqual([expect.any(Weapon), expect.any(Armor)]);
      expect(items.filter((item) => item.requiredLevel > level)).toEqual([]);
      expect(new Chest({ seed, level }).open()).toEqual(items);
    }),
  );
  expect(new Chest({ seed: '7' }).open()).not.toEqual(new Chest({ seed: '007' }).open());
});

test('types and slots can be named as constants', () => {
  expect(new Armor('Vest', 5, Armor.ArmorType.Leather, 1, 2, 4, Item.Slot.Body)).toEqual(
    new Armor('Vest', 5, 'Leather', 1, 2, 4, 'Body'),
  );
  expect(new Weapon('Common Bow', 1, 2, Weapon.WeaponType.Bow).type).toBe('Bow');
});
