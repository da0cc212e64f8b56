import { attributes, type Attribute, type Attributes } from './attributes.ts';
import type { ArmorType, WeaponType } from './gear.ts';

/** A hero class as the gear rules know it. */
export interface Calling {
  readonly name: string;
  readonly start: Attributes;
  readonly perLevel: Attributes;
  /** The attribute that raises damage. */
  readonly main: Attribute;
  readonly weapons: readonly WeaponType[];
  readonly armor: readonly ArmorType[];
}

export const MAGE: Calling = {
  name: 'Mage',
  start: attributes(1, 1, 8),
  perLevel: attributes(1, 1, 5),
  main: 'intelligence',
  weapons: ['Staff', 'Wand'],
  armor: ['Cloth'],
};

export const RANGER: Calling = {
  name: 'Ranger',
  start: attributes(1, 7, 1),
  perLevel: attributes(1, 5, 1),
  main: 'dexterity',
  weapons: ['Bow'],
  armor: ['Leather', 'Mail'],
};

export const ROGUE: Calling = {
  name: 'Rogue',
  start: attributes(2, 6, 1),
  perLevel: attributes(1, 4, 1),
  main: 'dexterity',
  weapons: ['Dagger', 'Sword'],
  armor: ['Leather', 'Mail'],
};

export const WARRIOR: Calling = {
  name: 'Warrior',
  start: attributes(5, 2, 1),
  perLevel: attributes(3, 2, 1),
  main: 'strength',
  weapons: ['Axe', 'Hammer', 'Sword'],
  armor: ['Mail', 'Plate'],
};
