import { between, happens, pick, type Stream } from '../../core/random.ts';
import { attributes, plus, type Attribute, type Attributes } from './attributes.ts';
import type { Calling } from './callings.ts';
import {
  ARMOR_SLOTS,
  ARMOR_TYPES,
  WEAPON_TYPES,
  type ArmorData,
  type ArmorSlot,
  type ArmorType,
  type WeaponData,
} from './gear.ts';

/** What a weapon is made of sets its damage. */
export const MATERIALS = ['wood', 'iron', 'gold', 'diamond'] as const;
export type Material = (typeof MATERIALS)[number];

const METALS: Readonly<Record<Material, { name: string; damage: number; fromLevel: number }>> = {
  wood: { name: 'Wood', damage: 2, fromLevel: 1 },
  iron: { name: 'Iron', damage: 4, fromLevel: 3 },
  gold: { name: 'Gold', damage: 6, fromLevel: 7 },
  diamond: { name: 'Diamond', damage: 10, fromLevel: 13 },
};

const PIECES: Readonly<Record<ArmorType, Record<ArmorSlot, string>>> = {
  Cloth: { Head: 'Cap', Body: 'Robe', Legs: 'Hose' },
  Leather: { Head: 'Cowl', Body: 'Vest', Legs: 'Boots' },
  Mail: { Head: 'Hood', Body: 'Shirt', Legs: 'Leggings' },
  Plate: { Head: 'Helm', Body: 'Cuirass', Legs: 'Greaves' },
};

const LEANINGS: Readonly<Record<ArmorType, Attributes>> = {
  Cloth: attributes(0, 0, 1),
  Leather: attributes(0, 1, 0),
  Mail: attributes(1, 1, 0),
  Plate: attributes(1, 0, 0),
};

const BEASTS: Readonly<Record<Attribute, string>> = { strength: 'Bear', dexterity: 'Fox', intelligence: 'Owl' };
const ARMOR_GRADES = ['Plain', 'Sturdy', 'Fine'];
const WEAPON_GRADES = ['Plain', 'Keen', 'Fierce'];

export type FoundWeapon = WeaponData & { readonly material: Material };
export type FoundGear = FoundWeapon | ArmorData;

export interface LootOptions {
  /** No find needs a higher level than this. */
  readonly level: number;
  /** Makes only what this class can use. */
  readonly calling?: Calling;
  /** The best material that may turn up. */
  readonly upTo?: Material;
}

/** A weapon with no affix, as it is made or sold. */
export function plainWeapon(type: WeaponData['type'], material: Material): FoundWeapon {
  const { name, damage } = METALS[material];
  return { slot: 'Weapon', name: `${name} ${type}`, requiredLevel: 1, type, damage, material };
}

export function withAffix<Weapon extends WeaponData>(weapon: Weapon, grade: 1 | 2): Weapon {
  return { ...weapon, name: `${WEAPON_GRADES[grade]!} ${weapon.name}`, damage: weapon.damage + grade };
}

/** The best material for the level, and an affix that adds up to 2 damage: "Keen Iron Axe". */
export function rollWeapon(random: Stream, { level, calling, upTo = 'diamond' }: LootOptions): FoundWeapon {
  const material = MATERIALS.slice(0, MATERIALS.indexOf(upTo) + 1).findLast((kind) => METALS[kind].fromLevel <= level)!;
  const weapon = plainWeapon(pick(random, calling?.weapons ?? WEAPON_TYPES), material);
  const grade = level > METALS[material].fromLevel && happens(random, 0.3) ? 2 : 1;
  return {
    ...withAffix(weapon, grade),
    requiredLevel: between(random, Math.max(METALS[material].fromLevel, level - 1), level),
  };
}

/** Bonuses lean the way of the material, and a beast adds one more: "Sturdy Mail Hood of the Fox". */
export function rollArmor(random: Stream, { level, calling }: LootOptions): ArmorData {
  const type = pick(random, calling?.armor ?? ARMOR_TYPES);
  const slot = pick(random, ARMOR_SLOTS);
  const grade = between(random, 0, 2);
  const requiredLevel = between(random, Math.max(1, level - 1), level);
  const lean = LEANINGS[type];
  const points = Math.ceil((requiredLevel / 2 + grade + 1) / (lean.strength + lean.dexterity + lean.intelligence));
  const favoured = happens(random, 0.6)
    ? (calling?.main ?? pick(random, Object.keys(BEASTS) as Attribute[]))
    : undefined;
  const extra = { ...attributes(0, 0, 0), ...(favoured && { [favoured]: Math.ceil(requiredLevel / 4) }) };
  const name = `${ARMOR_GRADES[grade]!} ${type} ${PIECES[type][slot]}${favoured ? ` of the ${BEASTS[favoured]}` : ''}`;
  return { slot, name, requiredLevel, type, bonus: plus(extra, lean, points) };
}

export function rollGear(random: Stream, options: LootOptions): FoundGear {
  return happens(random, 0.35) ? rollWeapon(random, options) : rollArmor(random, options);
}
