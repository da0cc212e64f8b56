import { atHand } from '../crafts/crafting.ts';
import { COIN, counted, nameOf, type Item } from '../items/item.ts';
import { destroy, give, mint, roomFor, takeAt } from '../items/ledger.ts';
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

/** A hero can buy back this many of their last sales, over all shops. */
const SALES_KEPT = 100;

export const BUY_BACK = 'buy-back';

function sell({ stage, hero }: Meeting, shop: string, index: number, count: number, coins: number): void {
  const stack = takeAt(stage, hero, index, count);
  destroy(stage, [stack], 'sold');
  hero.sold = [...(hero.sold ?? []), { shop, stack, coins }].slice(-SALES_KEPT);
}

/** The way to what a shop has bought from the hero. */
function buyBackOffer({ hero }: Meeting, shop: string): Offer {
  const disabled = hero.sold?.some((sale) => sale.shop === shop) ? undefined : 'You have sold nothing here.';
  return { id: BUY_BACK, label: 'Buy something back', detail: 'For what I paid.', disabled, then: BUY_BACK };
}

/** A line for each stack in the bag that is worth something: the whole stack, and one of it. */
export function sellingPage(meeting: Meeting, shop: string, back: Offer): Page {
  const { stage, hero } = meeting;
  const offers = hero.bag.flatMap((stack, index) =>
    [...new Set([1, stack.count])].flatMap((count): Offer[] => {
      const coins = resale(stage.content.items.get(stack.item), count);
      if (coins === 0) return [];
      return [
        {
          id: `sell-${index}-${stack.item}-${count}`,
          label: `Sell ${counted(nameOf(stage.content, stack), count)}`,
          shows: stack.item,
          gives: [{ item: COIN, count: coins }],
          spent: 'Sold.',
          act: () => sell(meeting, shop, index, count, coins),
        },
      ];
    }),
  );
  const hasGoods = offers.length > 0 || hero.talk?.spent !== undefined;
  return {
    lines: [
      hasGoods
        ? 'I pay half of what a thing is worth, and sell it back for the same.'
        : 'Nothing in your bag is worth a coin to me.',
    ],
    offers: [back, buyBackOffer(meeting, shop), ...offers],
  };
}

/** What the hero has sold to a shop, the newest first, each as it was and for what the shop paid. */
export function buyBackPage({ stage, hero }: Meeting, shop: string, back: Offer): Page {
  const sales = hero.sold ?? [];
  const offers = sales.flatMap(({ shop: buyer, stack, coins }, index): Offer[] => {
    if (buyer !== shop) return [];
    return [
      {
        id: `buy-back-${index}-${stack.item}`,
        label: `Buy back ${counted(nameOf(stage.content, stack), stack.count)}`,
        shows: stack.item,
        price: [{ item: COIN, count: coins }],
        disabled: roomFor(stage, hero, stack.item) < stack.count ? 'Your bag is full.' : undefined,
        spent: 'Bought back.',
        act() {
          sales.splice(index, 1);
          stage.tell(hero, `Bought back: ${counted(nameOf(stage.content, stack), stack.count)}`, 'good');
          give(stage, hero, mint(stage, stack, 'bought back'));
        },
      },
    ];
  });
  return { lines: ['Yours again, for what I paid.'], offers: [back, ...offers.reverse()] };
}
