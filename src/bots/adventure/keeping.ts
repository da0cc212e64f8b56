import type { AdventureCommand } from '../../adventure/commands.ts';
import { CONTENT } from '../../adventure/content/content.ts';
import { lackFor } from '../../adventure/crafts/crafting.ts';
import { statsFor, type Stats } from '../../adventure/hero/stats.ts';
import { whyNotWear } from '../../adventure/items/gear.ts';
import type { DialogView, DropView, SelfView } from '../../adventure/view/view.ts';

function worth(stats: Stats): number {
  return stats.attack + 2 * stats.armor + stats.maxHealth / 5 + stats.maxMana / 10;
}

/** Eats when hurt, wears what is better, and drops gear that is worse once the bag fills up. */
export function tendBag(hero: SelfView): AdventureCommand | undefined {
  for (const [index, stack] of hero.bag.entries()) {
    const { slot, restores } = CONTENT.items.get(stack.item);
    if (restores?.pool === 'health' && hero.health < hero.stats.maxHealth / 2) return { type: 'use', index };
    if (!slot) continue;
    const isBetter = worth(statsFor(CONTENT, { ...hero, worn: { ...hero.worn, [slot]: stack } })) > worth(hero.stats);
    if (isBetter && !whyNotWear(CONTENT, hero, stack)) return { type: 'use', index };
    if (hero.bag.length >= hero.stats.slots - 1) return { type: 'drop', index };
  }
  return undefined;
}

export function wants(hero: SelfView, { item }: DropView): boolean {
  const { kept, restores, limit } = CONTENT.items.get(item);
  if (kept === 'spent') return restores?.pool === 'health' && hero.health < hero.stats.maxHealth - 1;
  return kept === 'purse' ? !limit : hero.bag.length < hero.stats.slots - 2;
}

const WORTH_MAKING = ['iron-weapon', 'gold-weapon'];

/** Crafts a better weapon when it can. */
export function improve(hero: SelfView): AdventureCommand | undefined {
  const recipe = CONTENT.recipes.all.find(
    (candidate) => WORTH_MAKING.includes(candidate.makes.item) && !lackFor(CONTENT, hero, hero.stats, candidate),
  );
  return recipe && { type: 'craft', recipe: recipe.id };
}

/** Takes whatever moves a quest on, and otherwise leaves. */
export function answer({ options }: DialogView): AdventureCommand {
  return options.find(({ disabled, quest }) => quest !== undefined && !disabled)?.command ?? { type: 'close' };
}
