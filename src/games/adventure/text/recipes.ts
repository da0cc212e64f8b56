import { CONTENT } from '../chapters/index.ts';
import { itemFor, lackFor, productOf, type Recipe } from '../engine/crafts/crafting.ts';
import type { Stack } from '../engine/state/stack.ts';
import type { SelfView } from '../engine/view/view.ts';

export const READY = 'Ready';
export const GROUPS = [READY, ...new Set(CONTENT.recipes.all.map(({ group }) => group))];

export function resultOf(hero: SelfView, { makes, needs }: Recipe): Stack {
  const { slot } = CONTENT.items.get(makes.item);
  const base = [...Object.values(hero.worn), ...hero.bag.toReversed()].find(
    ({ item }) =>
      slot && CONTENT.items.get(item).slot === slot && needs.some((need) => !need.kept && itemFor(hero, need) === item),
  );
  return productOf(CONTENT, hero.class, makes, base);
}

/** What improves the gear that is worn comes first, and a second piece for a filled slot last. */
function rankOf(hero: SelfView, { makes, needs }: Recipe): number {
  const { slot } = CONTENT.items.get(makes.item);
  const worn = slot && hero.worn[slot];
  if (!worn) return 1;
  return needs.some((need) => itemFor(hero, need) === worn.item) ? 0 : 2;
}

export function recipesOn(hero: SelfView, page: string): Recipe[] {
  if (page !== READY) return CONTENT.recipes.all.filter(({ group }) => group === page);
  return CONTENT.recipes.all
    .filter((recipe) => !lackFor(CONTENT, hero, hero.stats, recipe))
    .sort((a, b) => rankOf(hero, a) - rankOf(hero, b));
}
