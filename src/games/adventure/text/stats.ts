import type { Stats } from '../engine/hero/stats.ts';

/** The numbers that gear can change, as players know them. */
export const STAT_LINES: readonly (readonly [name: string, read: (stats: Stats) => number])[] = [
  ['Attack', (stats) => stats.attack],
  ['Armor', (stats) => stats.armor],
  ['Strength', (stats) => stats.attributes.strength],
  ['Dexterity', (stats) => stats.attributes.dexterity],
  ['Intelligence', (stats) => stats.attributes.intelligence],
  ['Health', (stats) => stats.maxHealth],
  ['Mana', (stats) => stats.maxMana],
  ['Haste', (stats) => stats.haste],
  ['Critical %', (stats) => stats.critical],
  ['Health regen', (stats) => stats.healthRegen],
  ['Mana regen', (stats) => stats.manaRegen],
  ['Spell', (stats) => stats.spellAttack],
];

/** At most two decimals, and no trailing zero. */
export function figure(value: number): string {
  return String(Math.round(value * 100) / 100);
}
