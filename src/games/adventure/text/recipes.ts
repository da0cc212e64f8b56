import type { Content } from '../engine/content/content.ts';
import { itemFor, lackFor, productOf, type Recipe } from '../engine/crafts/crafting.ts';
import type { Stack } from '../engine/state/stack.ts';
import type { SelfView } from '../engine/view/view.ts';

export const READY = 'Ready';

export function recipeGroups(content: Content): string[] {
  return [READY, ...new Set(content.recipes.all.map(({ group }) => group))];
}

export function resultOf(content: Content, hero: SelfView, { makes, needs }: Recipe): Stack {
  const { slot } = content.items.get(makes.item);
  const base = [...Object.values(hero.worn), ...hero.bag.toReversed()].find(
    ({ item }) =>
      slot && content.items.get(item).slot === slot && needs.some((need) => !need.kept && itemFor(hero, need) === item),
  );
  return productOf(content, hero.class, makes, base);
}

/** What improves the gear that is worn comes first, and a second piece for a filled slot last. */
function rankOf(content: Content, hero: SelfView, { makes, needs }: Recipe): number {
  const { slot } = content.items.get(makes.item);
  const worn = slot && hero.worn[slot];
  if (!worn) return 1;
  return needs.some((need) => itemFor(hero, need) === worn.item) ? 0 : 2;
}

export function recipesOn(content: Content, hero: SelfView, page: string): Recipe[] {
  if (page !== READY) return content.recipes.all.filter(({ group }) => group === page);
  return content.recipes.all
    .filter((recipe) => !lackFor(content, hero, hero.stats, recipe))
    .sort((a, b) => rankOf(content, hero, a) - rankOf(content, hero, b));
}

/** The hero already wears what it makes. */
export function isSpare(hero: SelfView, { makes }: Recipe): boolean {
  return Object.values(hero.worn).some(({ item }) => item === makes.item);
}
