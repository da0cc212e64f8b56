import type { Item } from '../../../engine/items/item.ts';

export const inBag = { tier: 'common', kept: 'bag' } as const;
export const inPurse = { tier: 'common', kept: 'purse' } as const;

/** The three elements that are farmed, and that spells, charms and accessories can take. */
export const PRIMAL = ['fire', 'water', 'earth'] as const;

export const PRIMAL_TEXTS = { fire: 'burns', water: 'freezes', earth: 'heals you' } as const;

/** Something kept in the purse, of which one is enough. */
export function tool(id: string, name: string, text: string, more: Partial<Item> = {}): Item {
  return { ...inPurse, tier: 'uncommon', id, name, text, limit: { group: id, most: 1 }, ...more };
}

export const key = (material: string, name: string, text: string, more: Partial<Item> = {}): Item => ({
  ...inPurse,
  id: `${material}-key`,
  name,
  text,
  look: 'key',
  material,
  ...more,
});
