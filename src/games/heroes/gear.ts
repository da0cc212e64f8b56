import type { Attributes } from './attributes.ts';

// These lists are in the order of the workshop's menus.
export const WEAPON_TYPES = ['Axe', 'Bow', 'Dagger', 'Hammer', 'Staff', 'Sword', 'Wand'] as const;
export const ARMOR_TYPES = ['Cloth', 'Leather', 'Mail', 'Plate'] as const;
export const ARMOR_SLOTS = ['Head', 'Body', 'Legs'] as const;

export type WeaponType = (typeof WEAPON_TYPES)[number];
export type ArmorType = (typeof ARMOR_TYPES)[number];
export type ArmorSlot = (typeof ARMOR_SLOTS)[number];
export type Slot = 'Weapon' | ArmorSlot;

export interface WeaponData {
  readonly slot: 'Weapon';
  readonly name: string;
  readonly requiredLevel: number;
  readonly type: WeaponType;
  readonly damage: number;
}

export interface ArmorData {
  readonly slot: ArmorSlot;
  readonly name: string;
  readonly requiredLevel: number;
  readonly type: ArmorType;
  readonly bonus: Attributes;
}

export type GearData = WeaponData | ArmorData;

/** What a hero wears, by slot. */
export type Outfit = { readonly Weapon?: WeaponData } & Readonly<Partial<Record<ArmorSlot, ArmorData>>>;
