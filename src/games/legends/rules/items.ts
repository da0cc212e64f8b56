import * as z from 'zod/mini';
import { armorRow, idOf, potionRow, spellRow, weaponRow, type Element, type Roster } from './roster.ts';

export const ITEM_KINDS = ['weapon', 'armor', 'potion', 'spell'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

const id = z.string();

export const itemSchema = z.discriminatedUnion('kind', [
  z.extend(weaponRow, { id, kind: z.literal('weapon') }),
  z.extend(armorRow, { id, kind: z.literal('armor') }),
  z.extend(potionRow, { id, kind: z.literal('potion') }),
  z.extend(spellRow, { id, kind: z.literal('spell') }),
]);

export type Item = Readonly<z.infer<typeof itemSchema>>;
export type ItemOf<Kind extends ItemKind> = Extract<Item, { kind: Kind }>;
export type Spell = ItemOf<'spell'>;
export type Potion = ItemOf<'potion'>;

/** The value of a monster that each element wears down. */
export const WEAKENS = { fire: 'defense', ice: 'damage', lightning: 'dodge' } as const satisfies Record<
  Element,
  string
>;

export const ELEMENT_EFFECTS = { fire: 'burns', ice: 'chills', lightning: 'arcs' } as const;

const catalogues = new WeakMap<Roster, readonly Item[]>();

/** Every item of a roster, by level and then price. Namesakes get numbered ids. */
export function itemsOf(roster: Roster): readonly Item[] {
  const known = catalogues.get(roster);
  if (known) return known;
  const uses = new Map<string, number>();
  const named = <Row extends { name: string }>(row: Row): Row & { id: string } => {
    const base = idOf(row.name);
    const count = (uses.get(base) ?? 0) + 1;
    uses.set(base, count);
    return { ...row, id: count === 1 ? base : `${base}#${count}` };
  };
  const items: Item[] = [
    ...roster.weapons.map((row) => ({ ...named(row), kind: 'weapon' as const })),
    ...roster.armor.map((row) => ({ ...named(row), kind: 'armor' as const })),
    ...roster.potions.map((row) => ({ ...named(row), kind: 'potion' as const })),
    ...roster.spells.map((row) => ({ ...named(row), kind: 'spell' as const })),
  ].sort((a, b) => a.level - b.level || a.cost - b.cost);
  catalogues.set(roster, items);
  return items;
}

export function resalePrice(item: Item): number {
  return Math.floor(item.cost / 2);
}

/** Whether a potion only gives back health or mana, and raises nothing for good. */
export function isRestorative(potion: Potion): boolean {
  return potion.attributes.every((attribute) => attribute === 'health' || attribute === 'mana');
}

export function describeItem(item: Item): string {
  switch (item.kind) {
    case 'weapon':
      return `${item.damage} damage, ${item.hands === 1 ? 'one hand' : 'two hands'}`;
    case 'armor':
      return `${item.reduction} defense`;
    case 'potion':
      return `+${item.amount} ${item.attributes.join(', ')}`;
    case 'spell':
      return `${item.damage} ${item.element}, ${item.mana} mana, ${ELEMENT_EFFECTS[item.element]}`;
  }
}
