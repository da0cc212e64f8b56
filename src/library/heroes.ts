export type { Attributes } from '../heroes/attributes.ts';
export type { ArmorSlot, ArmorType, Slot, WeaponType } from '../heroes/gear.ts';
