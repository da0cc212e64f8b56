import { capital } from '../../../../../core/words.ts';
import type { Influence } from '../../../engine/hero/stats.ts';
import type { Item, Tier } from '../../../engine/items/item.ts';
import { HUNDRED } from '../../../engine/state/units.ts';
import { inBag } from './kinds.ts';

type Gift = Influence & { readonly text: string };

/** One of the eleven things that weapons and shields are made of. What a blow does on impact is in `crafts/elements.ts`. */
export interface Metal {
  readonly id: string;
  readonly tier: Tier;
  readonly damage: number;
  readonly armor: number;
  readonly weapon: Gift;
  readonly shield: Gift;
}

const WOOD: Metal = {
  id: 'wood',
  tier: 'common',
  damage: 2,
  armor: 1,
  weapon: {
    text: 'Light: after a kill, you are ready again sooner.',
    hooks: { killed: (self, { stage }) => void (self.readyAt = Math.min(self.readyAt, (stage.tick + 5) * HUNDRED)) },
  },
  shield: { text: 'It floats: you swim as fast as you walk.', stats: { floats: 1 } },
};

const VALUES: Readonly<Record<Tier, number>> = { common: 2, uncommon: 60, rare: 240, epic: 500, legendary: 1500 };

/** The weapon and the shield of one material. */
export function armsOf({ id, tier, damage, armor, weapon, shield }: Metal, element?: string): Item[] {
  const [made, value] = [{ ...inBag, tier, material: id }, VALUES[tier]];
  return [
    { ...made, ...weapon, id: `${id}-weapon`, name: `${capital(id)} sword`, slot: 'weapon', damage, element, value },
    {
      ...made,
      ...shield,
      id: `${id}-shield`,
      name: `${capital(id)} shield`,
      text: `Armor ${armor}. ${shield.text}`,
      slot: 'shield',
      stats: { ...shield.stats, armor },
      look: 'shield',
      value: Math.max(30, value),
    },
  ];
}

const armor = {
  ...inBag,
  tier: 'uncommon',
  value: 16,
  text: 'Adds attributes, and by its material either armor or health and mana.',
} as const;

export const ARMS: readonly Item[] = [
  ...armsOf(WOOD),
  { ...armor, id: 'head-armor', name: 'Head armor', slot: 'head' },
  { ...armor, id: 'body-armor', name: 'Body armor', slot: 'body' },
  { ...armor, id: 'legs-armor', name: 'Leg armor', slot: 'legs' },
];
