import { attributes, type Attributes } from '../attributes.ts';
import {
  ARMOR_SLOTS,
  ARMOR_TYPES,
  WEAPON_TYPES,
  type ArmorData,
  type ArmorSlot,
  type ArmorType,
  type WeaponData,
  type WeaponType,
} from '../gear.ts';
import { Arguments } from './arguments.ts';
import { InvalidArmorError, InvalidWeaponError } from './errors.ts';
import { attributeFields, sheet } from './sheet.ts';

export type Item = Weapon | Armor;

/** Each name as a constant whose value is that name. */
function constants<Name extends string>(names: readonly Name[]): { readonly [Each in Name]: Each } {
  return Object.freeze(Object.fromEntries(names.map((name) => [name, name]))) as { [Each in Name]: Each };
}

/** `Item.Slot.Body` is `'Body'`. */
export const Item = Object.freeze({ Slot: constants(['Weapon', ...ARMOR_SLOTS] as const) });

export class Weapon implements WeaponData {
  /** `Weapon.WeaponType.Bow` is `'Bow'`. */
  static readonly WeaponType = constants(WEAPON_TYPES);
  readonly name: string;
  readonly slot = 'Weapon';
  /** The lowest level at which a hero may equip it. */
  readonly requiredLevel: number;
  readonly damage: number;
  readonly type: WeaponType;

  /** @throws {InvalidWeaponError} unless level and damage are positive whole numbers and the type is known. */
  constructor(name: string, requiredLevel: number, damage: number, type: WeaponType) {
    const read = new Arguments('A weapon', InvalidWeaponError);
    this.name = read.name(name);
    this.requiredLevel = read.whole('required level', requiredLevel, 1);
    this.damage = read.whole('damage', damage, 1);
    this.type = read.oneOf('type', type, WEAPON_TYPES);
  }

  /** Prints what `toString()` returns. */
  displayStats(): void {
    console.log(this.toString());
  }

  toString(): string {
    const { name, slot, type, requiredLevel, damage } = this;
    return sheet({ Name: name, Slot: slot, Type: type, 'Required level': requiredLevel, Damage: damage });
  }
}

export class Armor implements ArmorData {
  /** `Armor.ArmorType.Leather` is `'Leather'`. */
  static readonly ArmorType = constants(ARMOR_TYPES);
  readonly name: string;
  readonly slot: ArmorSlot;
  /** The lowest level at which a hero may equip it. */
  readonly requiredLevel: number;
  readonly type: ArmorType;
  /** What it adds to its wearer's attributes. */
  readonly bonus: Attributes;

  /** @throws {InvalidArmorError} for a level below 1, a negative bonus, a fraction, or an unknown type or slot. */
  constructor(
    name: string,
    requiredLevel: number,
    type: ArmorType,
    strength: number,
    dexterity: number,
    intelligence: number,
    slot: ArmorSlot,
  ) {
    const read = new Arguments('An armor piece', InvalidArmorError);
    this.name = read.name(name);
    this.requiredLevel = read.whole('required level', requiredLevel, 1);
    this.type = read.oneOf('type', type, ARMOR_TYPES);
    this.bonus = attributes(
      read.whole('strength', strength, 0),
      read.whole('dexterity', dexterity, 0),
      read.whole('intelligence', intelligence, 0),
    );
    this.slot = read.oneOf('slot', slot, ARMOR_SLOTS);
  }

  /** Prints what `toString()` returns. */
  displayStats(): void {
    console.log(this.toString());
  }

  toString(): string {
    const { name, slot, type, requiredLevel, bonus } = this;
    return sheet({ Name: name, Slot: slot, Type: type, 'Required level': requiredLevel, ...attributeFields(bonus) });
  }
}
