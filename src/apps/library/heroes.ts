export type { Attributes } from '../../games/heroes/attributes.ts';
export type { ArmorSlot, ArmorType, Slot, WeaponType } from '../../games/heroes/gear.ts';
export { Chest, type ChestOptions } from '../../games/heroes/library/chest.ts';
export { FallenHeroError, InvalidArmorError, InvalidWeaponError } from '../../games/heroes/library/errors.ts';
export { Hero, Mage, Ranger, Rogue, Warrior, type Equipment } from '../../games/heroes/library/hero.ts';
export { Armor, Weapon, type Item } from '../../games/heroes/library/items.ts';
