import type { ItemKind } from '../rules/items.ts';

export interface Stall {
  readonly name: string;
  readonly text: string;
  /** How many wares of each kind it has. */
  readonly wares: Readonly<Partial<Record<ItemKind, number>>>;
  /** Its prices, in percent of the usual. */
  readonly prices: number;
}

/** The markets of a land. The party begins beside the bazaar. */
export const STALLS = {
  bazaar: {
    name: 'Bazaar',
    text: 'a little of everything',
    wares: { weapon: 3, armor: 2, potion: 3, spell: 3 },
    prices: 100,
  },
  smithy: { name: 'Smithy', text: 'weapons and armor, 15% cheaper', wares: { weapon: 5, armor: 4 }, prices: 85 },
  apothecary: { name: 'Apothecary', text: 'potions, 25% cheaper', wares: { potion: 8 }, prices: 75 },
  scribe: { name: 'Scribe', text: 'spells, 20% cheaper', wares: { spell: 7 }, prices: 80 },
} as const satisfies Record<string, Stall>;

export type StallId = keyof typeof STALLS;
export const STALL_IDS = Object.keys(STALLS) as StallId[];
