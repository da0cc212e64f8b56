// Works out how to come by something with what a hero has: by recipes, and by the wares of the sellers that it knows.
import type { Content } from '../../engine/content/content.ts';
import type { Need, Recipe } from '../../engine/crafts/crafting.ts';
import type { Stats } from '../../engine/hero/stats.ts';
import type { Belongings } from '../../engine/items/room.ts';
import type { ActorView } from '../../engine/view/view.ts';
import type { Ware } from '../../engine/village/script.ts';

export interface Purchase {
  readonly seller: ActorView;
  readonly ware: Ware;
}

export type Deal = Purchase | { readonly recipe: Recipe };

/** Counts by item, and the deals that have led to them. */
interface Stock {
  readonly counts: Readonly<Record<string, number>>;
  readonly deals: readonly Deal[];
}

/** Enough to go from a stick to a legendary weapon. */
const DEEPEST = 6;

export function countsOf({ purse, bag, worn }: Belongings): Record<string, number> {
  const counts = { ...purse };
  for (const { item, count } of [...bag, ...Object.values(worn)]) counts[item] = (counts[item] ?? 0) + count;
  return counts;
}

function changed({ counts, deals }: Stock, item: string, by: number): Stock {
  return { counts: { ...counts, [item]: (counts[item] ?? 0) + by }, deals };
}

export class Provider {
  private readonly ways = new Map<string, Deal[]>();

  constructor(
    private readonly content: Content,
    private readonly stats: Stats,
    private readonly market: readonly Purchase[],
  ) {}

  /** The deals that would give one more of an item, in order, or nothing if it is out of reach. */
  dealsFor(item: string, counts: Stock['counts']): readonly Deal[] | undefined {
    return this.make({ counts, deals: [] }, item, [])?.deals;
  }

  /** `making` is all that this is wanted for. */
  private make(stock: Stock, item: string, making: readonly string[]): Stock | undefined {
    if (making.length >= DEEPEST) return undefined;
    for (const deal of this.waysTo(item)) {
      const { count } = 'recipe' in deal ? deal.recipe.makes : deal.ware.gives;
      const needs: readonly Need[] =
        'recipe' in deal ? deal.recipe.needs : deal.ware.price.map((part) => ({ ...part, items: [part.item] }));
      const paid = needs.reduce<Stock | undefined>(
        (left, need) => left && this.pay(left, need, [...making, item]),
        stock,
      );
      if (paid) return { ...changed(paid, item, count), deals: [...paid.deals, deal] };
    }
    return undefined;
  }

  private waysTo(item: string): Deal[] {
    if (!this.ways.has(item)) {
      const isKnown = ({ requires }: Recipe): boolean => !requires || this.stats[requires.stat] >= requires.least;
      const recipes = this.content.recipes.all.filter((recipe) => recipe.makes.item === item && isKnown(recipe));
      this.ways.set(item, [
        ...recipes.map((recipe) => ({ recipe })),
        ...this.market.filter(({ ware }) => ware.gives.item === item),
      ]);
    }
    return this.ways.get(item)!;
  }

  private pay(stock: Stock, { items, count, kept }: Need, making: readonly string[]): Stock | undefined {
    for (const item of items.toSorted((a, b) => (stock.counts[b] ?? 0) - (stock.counts[a] ?? 0))) {
      // To spend what is being made would go round in circles.
      if (making.includes(item)) continue;
      let left: Stock | undefined = stock;
      while (left && (left.counts[item] ?? 0) < count) left = this.make(left, item, making);
      if (left) return kept ? left : changed(left, item, -count);
    }
    return undefined;
  }
}
