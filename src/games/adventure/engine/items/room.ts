// What fits in a hero's bag and purse. It reads only what a view has too, so screens can tell it beforehand.
import type { Price } from '../../../../core/game.ts';
import type { Content } from '../content/content.ts';
import type { Stats } from '../hero/stats.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';

export type Belongings = Pick<Hero, 'purse' | 'bag' | 'worn'>;
type Capacity = Pick<Stats, 'slots' | 'stackSize'>;

function stackSizeOf(content: Content, { stackSize }: Capacity, item: string): number {
  return content.items.get(item).slot ? 1 : stackSize;
}

/** How many more of an item a hero can hold. */
export function roomIn(content: Content, { purse, bag }: Belongings, capacity: Capacity, item: string): number {
  const { kept, limit } = content.items.get(item);
  if (limit) {
    const alike = Object.entries(purse).filter(([id]) => content.items.get(id).limit?.group === limit.group);
    return Math.max(
      0,
      alike.reduce((room, [, count]) => room - count, limit.most),
    );
  }
  if (kept !== 'bag') return Infinity;
  const size = stackSizeOf(content, capacity, item);
  const inEmptySlots = Math.max(0, capacity.slots - bag.length) * size;
  return bag.reduce((sum, stack) => (stack.item === item ? sum + Math.max(0, size - stack.count) : sum), inEmptySlots);
}

/** Tops up the stacks that are there, and then starts new ones. */
export function stow(content: Content, bag: Stack[], capacity: Capacity, stack: Stack): void {
  const size = stackSizeOf(content, capacity, stack.item);
  let left = stack.count;
  for (const other of bag) {
    const moved = other.item === stack.item ? Math.max(0, Math.min(left, size - other.count)) : 0;
    other.count += moved;
    left -= moved;
  }
  for (; left > 0; left -= size) bag.push({ ...stack, count: Math.min(left, size) });
}

/** Why a hero could not keep something that would be made or bought: they have all that anyone may hold. */
export function whyNotKeep(content: Content, hero: Belongings, capacity: Capacity, goods: Price): string | undefined {
  const { limit } = content.items.get(goods.item);
  if (!limit || roomIn(content, hero, capacity, goods.item) >= goods.count) return undefined;
  return limit.most === 1 ? 'You have one already.' : `You can hold no more than ${limit.most}.`;
}

export interface Exchange {
  /** Taken from the bag first, which may free a slot. */
  readonly pays?: readonly Price[];
  readonly gets: readonly Price[];
  /** Gear goes into the bag even if its slot is empty. */
  readonly wearsNothing?: boolean;
}

/** The part of what a hero would get that the bag has no room for. */
export function overflowOf(content: Content, hero: Belongings, capacity: Capacity, exchange: Exchange): Price[] {
  const { pays = [], gets, wearsNothing } = exchange;
  if (gets.every(({ item }) => content.items.get(item).kept !== 'bag')) return [];
  const stacks = hero.bag.map(({ item, count }) => ({ item, count }));
  for (const price of pays) {
    let owed = price.count;
    for (const stack of stacks.filter(({ item }) => item === price.item).reverse()) {
      const paid = Math.min(owed, stack.count);
      stack.count -= paid;
      owed -= paid;
    }
  }
  const after = { purse: hero.purse, bag: stacks.filter(({ count }) => count > 0), worn: { ...hero.worn } };
  return gets.flatMap(({ item, count }) => {
    const { kept, slot } = content.items.get(item);
    if (kept !== 'bag') return [];
    if (slot && !after.worn[slot] && !wearsNothing) {
      after.worn[slot] = { item, count };
      return [];
    }
    const fits = Math.min(count, roomIn(content, after, capacity, item));
    stow(content, after.bag, capacity, { item, count: fits });
    return fits < count ? { item, count: count - fits } : [];
  });
}

/** Says beforehand that goods would fall to the ground, if any would. */
export function overflowWarning(
  content: Content,
  hero: Belongings,
  capacity: Capacity,
  exchange: Exchange,
): string | undefined {
  const [first, ...others] = overflowOf(content, hero, capacity, exchange);
  if (!first) return undefined;
  const isAll = others.length === 0 && exchange.gets.length === 1 && first.count === exchange.gets[0]!.count;
  return `Your bag is full: ${isAll ? 'it' : 'what does not fit'} will fall to the ground.`;
}
