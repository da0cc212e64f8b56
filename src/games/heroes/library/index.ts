export type { Attributes } from '../attributes.ts';
export type { ArmorSlot, ArmorType, Slot, WeaponType } from '../gear.ts';
export { Chest, type ChestOptions } from './chest.ts';
export { FallenHeroError, InvalidArmorError, InvalidWeaponError } from './errors.ts';
export { Hero, Mage, Ranger, Rogue, Warrior, type Equipment } from './hero.ts';
export { Armor, Item, Weapon } from './items.ts';
