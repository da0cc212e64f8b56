import type { Trade } from '../rules/commands.ts';
import { isGear, isUpgrade } from '../rules/gear.ts';
import type { Hero } from '../rules/hero.ts';
import { describeItem, isRestorative, resalePrice, type Item } from '../rules/items.ts';
import { belongings, whyNotBuy } from '../rules/market.ts';
import { activeHero, type LegendsView } from '../rules/state.ts';
import { describeChange } from './orders.ts';

/** A row of a market. */
export interface Ware {
  readonly item: Item;
  readonly trade: Trade;
  readonly price: string;
  /** A few words under the name. */
  readonly note: string;
  readonly detail: string;
  /** Why it cannot be traded now. */
  readonly lack?: string;
  readonly isUpgrade?: boolean;
}

function inBrief(item: Item): string {
  if (item.kind === 'weapon') return `${item.damage} dmg, ${item.hands} ${item.hands === 1 ? 'hand' : 'hands'}`;
  if (item.kind === 'spell') return `${item.damage} dmg, ${item.mana} mana`;
  if (item.kind === 'potion' && item.attributes.length > 2)
    return `+${item.amount} to ${item.attributes.length} values`;
  return describeItem(item);
}

function useOf(hero: Hero, item: Item): string {
  if (isGear(item)) return `${describeChange(hero, item)}${isUpgrade(hero, item) ? ', put on at once' : ''}.`;
  if (item.kind === 'potion') return isRestorative(item) ? 'Drunk once.' : 'Drink it to gain this for good.';
  return item.kind === 'spell' && item.mana > hero.maxMana
    ? `${hero.name} has only ${hero.maxMana} mana.`
    : 'Learnt for good, and stronger with dexterity.';
}

/** An item as the active hero would buy or sell it. It may be one of which none is left. */
export function describeWare(view: LegendsView, type: Trade['type'], item: Item): Ware {
  const hero = activeHero(view);
  const [trade, facts] = [{ type, item: item.id }, `${item.name}: ${describeItem(item)}.`];
  if (type === 'buy') {
    const isLeft = view.stock.some((ware) => ware.item.id === item.id);
    const lack = isLeft ? whyNotBuy(hero, item) : 'Sold out.';
    return {
      item,
      trade,
      lack,
      price: isLeft ? String(item.cost) : 'Sold',
      note: item.level > hero.level ? `Needs level ${item.level}` : inBrief(item),
      detail: `${facts} ${useOf(hero, item)}`,
      isUpgrade: !lack && isUpgrade(hero, item),
    };
  }
  const count = belongings(hero).filter(({ id }) => id === item.id).length;
  const place = hero.pack.some(({ id }) => id === item.id) ? 'In the pack' : 'In use';
  return {
    item,
    trade,
    lack: count === 0 ? 'None is left to sell.' : undefined,
    price: `+${resalePrice(item)}`,
    note: count === 0 ? 'None left' : count > 1 ? `${place} x${count}` : place,
    detail: `${facts} Sells for ${resalePrice(item)} gold.`,
  };
}
