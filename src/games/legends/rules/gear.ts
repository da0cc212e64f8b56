import { ofKind, type Hero } from './hero.ts';
import type { Item } from './items.ts';

/** A second weapon adds a quarter of its damage. */
export function weaponDamage(worn: readonly Item[]): number {
  const [main, second] = ofKind(worn, 'weapon');
  return (main?.damage ?? 0) + (second?.damage ?? 0) / 4;
}

export function defenseOf({ worn, defense }: Pick<Hero, 'worn' | 'defense'>): number {
  return defense + (ofKind(worn, 'armor')[0]?.reduction ?? 0);
}

export function isGear(item: Item): boolean {
  return item.kind === 'weapon' || item.kind === 'armor';
}

/** What is worn after putting an item on. A one-handed weapon pairs with the strongest one already in hand. */
export function wornWith(worn: readonly Item[], item: Item): Item[] {
  const others = worn.filter((other) => other.kind !== item.kind);
  if (item.kind !== 'weapon' || item.hands === 2) return [...others, item];
  const partner = ofKind(worn, 'weapon').find((weapon) => weapon.hands === 1);
  return [...others, ...(partner ? [partner, item] : [item]).sort((a, b) => b.damage - a.damage)];
}

/** The weapon damage or defense that a hero has now, and would have with an item on. */
export function compareGear(hero: Hero, item: Item): { before: number; after: number } {
  const rate = (worn: readonly Item[]): number =>
    item.kind === 'weapon' ? weaponDamage(worn) : defenseOf({ worn, defense: hero.defense });
  return { before: rate(hero.worn), after: rate(wornWith(hero.worn, item)) };
}

export function isUpgrade(hero: Hero, item: Item): boolean {
  if (!isGear(item)) return false;
  const { before, after } = compareGear(hero, item);
  return after > before;
}

/** A list less one item with an id. Lists are replaced and never changed, so that undoing can share them. */
export function without(items: readonly Item[], id: string): readonly Item[] {
  const index = items.findIndex((item) => item.id === id);
  return index < 0 ? items : items.toSpliced(index, 1);
}

/** Puts on an item from the pack. What it replaces goes into the pack. */
export function equip(hero: Hero, item: Item): void {
  const worn = wornWith(hero.worn, item);
  hero.pack = worn.reduce<readonly Item[]>((left, { id }) => without(left, id), [...hero.worn, ...hero.pack]);
  hero.worn = worn;
}
