export type { Attributes } from '../heroes/attributes.ts';
export type { ArmorSlot, ArmorType, Slot, WeaponType } from '../heroes/gear.ts';
export { Chest, type ChestOptions } from './heroes/chest.ts';
export { FallenHeroError, InvalidArmorError, InvalidWeaponError } from './heroes/errors.ts';
export { Hero, Mage, Ranger, Rogue, Warrior, type Equipment } from './heroes/hero.ts';
export { Armor, Weapon, type Item } from './heroes/items.ts';
