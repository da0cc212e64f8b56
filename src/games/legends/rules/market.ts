import type { Dialog, DialogOption } from '../../../core/game.ts';
import { distinct, spellOf } from './actions.ts';
import type { SharedCommand, Trade } from './commands.ts';
import { equip, isUpgrade, without } from './gear.ts';
import type { Hero } from './hero.ts';
import { describeItem, resalePrice, type Item } from './items.ts';
import { activeHero, type Stock, type Turn } from './state.ts';

export function belongings(hero: Hero): Item[] {
  return [...hero.worn, ...hero.pack];
}

export function whyNotBuy(hero: Hero, item: Item): string | undefined {
  if (item.level > hero.level) return `Needs level ${item.level}.`;
  if (item.kind === 'spell' && spellOf(hero, item.id)) return 'Already known.';
  return item.cost > hero.gold ? `Needs ${item.cost - hero.gold} more gold.` : undefined;
}

export function whyNotTrade(hero: Hero, stock: Stock, { type, item: id }: Trade): string | undefined {
  if (type === 'sell') return belongings(hero).some((item) => item.id === id) ? undefined : 'You have no such item.';
  const ware = stock.find(({ item }) => item.id === id);
  return ware ? whyNotBuy(hero, ware.item) : 'This market has no such item.';
}

function restocked(stock: Stock, item: Item, change: number): Stock {
  if (!stock.some((ware) => ware.item.id === item.id)) return [...stock, { item, count: change }];
  return stock
    .map((ware) => (ware.item.id === item.id ? { item, count: ware.count + change } : ware))
    .filter((ware) => ware.count > 0);
}

/** Carries out a trade that `whyNotTrade` allows, and returns the market's new stock. */
export function trade({ state, tell }: Turn, stock: Stock, { type, item: id }: Trade, hero = activeHero(state)): Stock {
  if (type === 'buy') {
    const { item } = stock.find((ware) => ware.item.id === id)!;
    const isWorn = isUpgrade(hero, item);
    hero.gold -= item.cost;
    hero.pack = [...hero.pack, item];
    if (isWorn) equip(hero, item);
    tell({ type: 'traded', text: `${hero.name} bought ${isWorn ? 'and equipped ' : ''}${item.name}.` });
    return restocked(stock, item, -1);
  }
  const item = belongings(hero).find((owned) => owned.id === id)!;
  // Of two alike, the spare one goes first.
  const place = hero.pack.some((owned) => owned.id === id) ? 'pack' : 'worn';
  hero[place] = without(hero[place], id);
  hero.gold += resalePrice(item);
  tell({ type: 'traded', text: `${hero.name} sold ${item.name} for ${resalePrice(item)} gold.` });
  return restocked(stock, item, 1);
}

/** `others` are the heroes who may take the shopper's place. */
export function marketDialog(
  hero: Hero,
  stock: Stock,
  others: readonly Hero[],
  whyNotOutfit?: string,
): Dialog<SharedCommand> {
  const options: DialogOption<SharedCommand>[] = [
    ...stock.map(({ item }) => ({
      label: `Buy ${item.name} (${describeItem(item)})`,
      command: { type: 'buy' as const, item: item.id },
      price: [{ item: 'gold', count: item.cost }],
      disabled: whyNotBuy(hero, item),
    })),
    ...distinct(belongings(hero)).map((item) => ({
      label: `Sell ${item.name} for ${resalePrice(item)} gold`,
      command: { type: 'sell' as const, item: item.id },
    })),
    ...others.map(({ id, name }) => ({ label: `Trade as ${name}`, command: { type: 'select' as const, hero: id } })),
    { label: 'Outfit the party', command: { type: 'outfit' }, disabled: whyNotOutfit },
    { label: 'Leave the market', command: { type: 'close' } },
  ];
  return { title: 'Market', lines: [`${hero.name}, level ${hero.level}, has ${hero.gold} gold.`], options };
}
