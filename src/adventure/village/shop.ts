import { COIN, counted, nameOf, type Item } from '../items/item.ts';
import { atHand } from '../crafts/crafting.ts';
import { destroy, takeAt } from '../items/ledger.ts';
import type { Meeting, Offer, Page, Ware } from './script.ts';

/** Reads "3 bomb" for what is sold, then each part of its price, such as "5 xp". */
export function ware(goods: string, ...price: string[]): Ware {
  const read = (text: string): Ware['gives'] => ({ count: Number(text.split(' ')[0]), item: text.split(' ')[1]! });
  return { gives: read(goods), price: price.map(read) };
}

export function offerOfWare({ stage, hero }: Meeting, { gives, price }: Ware, markup = 1): Offer {
  const item = stage.content.items.get(gives.item);
  const isKnown = (item.spell ?? item.active) !== undefined && atHand(hero, item.id) > 0;
  return {
    id: `buy-${gives.item}-for-${price[0]!.item}`,
    label: counted(item.name, gives.count),
    detail: item.text,
    gives: [gives],
    price: price.map((part) => ({ ...part, count: part.count * markup })),
    disabled: isKnown ? 'You know this already.' : undefined,
  };
}

/** Shops pay half an item's value, rounded down for the whole lot. */
export function resale({ value = 0 }: Item, count: number): number {
  return Math.floor((value * count) / 2);
}

/** A line for each stack in the bag that is worth something: the whole stack, and one of it. */
export function sellingPage({ stage, hero }: Meeting, back: Offer): Page {
  const offers = hero.bag.flatMap((stack, index) =>
    [...new Set([1, stack.count])].flatMap((count): Offer[] => {
      const coins = resale(stage.content.items.get(stack.item), count);
      if (coins === 0) return [];
      const act = (): void => destroy(stage, [takeAt(stage, hero, index, count)], 'sold');
      const label = `Sell ${counted(nameOf(stage.content, stack), count)}`;
      return [
        {
          id: `sell-${index}-${stack.item}-${count}`,
          label,
          shows: stack.item,
          gives: [{ item: COIN, count: coins }],
          act,
        },
      ];
    }),
  );
  return {
    lines: [offers.length > 0 ? 'I pay half of what a thing is worth.' : 'Nothing in your bag is worth a coin to me.'],
    offers: [back, ...offers],
  };
}
