import { clamp } from '../../../core/grid.ts';
import type { SideView } from '../../../games/adventure/chapters/city/rules/report.ts';
import type { CityCommand } from '../../../games/adventure/chapters/city/rules/state.ts';
import { COIN } from '../../../games/adventure/engine/items/item.ts';
import { held } from '../../../games/adventure/engine/items/ledger.ts';
import type { SelfView } from '../../../games/adventure/engine/view/view.ts';

/** All that a player offers, as the command that says so. */
export type Offer = CityCommand & { readonly type: 'trade-offer' };

export function offerOf({ stacks, coins }: SideView): Offer {
  return { type: 'trade-offer', stacks: stacks.map(({ index, count }) => ({ index: index!, count })), coins };
}

/** How many are offered of a stack in the bag. */
export function countIn({ stacks }: Offer, index: number): number {
  return stacks.find((stack) => stack.index === index)?.count ?? 0;
}

/** With more or fewer of a stack, as far as the bag allows. The other stacks keep their order. */
export function withGoods(offer: Offer, { bag }: SelfView, index: number, by: number): Offer {
  const before = countIn(offer, index);
  const count = clamp(before + by, 0, bag[index]?.count ?? 0);
  if (count === before) return offer;
  const all = before > 0 ? offer.stacks : [...offer.stacks, { index, count }];
  const stacks = all.map((each) => (each.index === index ? { index, count } : each)).filter((each) => each.count > 0);
  return { ...offer, stacks };
}

export function withCoins(offer: Offer, hero: SelfView, by: number): Offer {
  const coins = clamp(offer.coins + by, 0, held(hero, COIN));
  return coins === offer.coins ? offer : { ...offer, coins };
}
