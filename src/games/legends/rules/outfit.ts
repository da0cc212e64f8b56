import { drink } from './actions.ts';
// Outfitting: what is best bought for a hero, and the one command that buys it all.
import type { CommandOf, Trade } from './commands.ts';
import { compareGear, isGear, isUpgrade, weaponDamage } from './gear.ts';
import { maxHp, ofKind, type Hero } from './hero.ts';
import { isRestorative, type Item, type Potion, type Spell } from './items.ts';
import { trade, whyNotBuy } from './market.ts';
import type { Stock, Turn } from './state.ts';

/** A purchase must make the hero at least this much stronger, as a fraction. */
const WORTHWHILE = 0.02;
const SPARE_POTIONS = 2;

/** A hero's average power over a fight of six rounds, casting a spell as often as the mana lasts. */
function powerWith(hero: Hero, spell: Spell, attack: number): number {
  if (spell.mana > hero.maxMana) return attack;
  const share = Math.min(1, (1.3 * hero.maxMana) / (6 * Math.max(1, spell.mana)));
  return attack + share * Math.max(0, 2.1 * (spell.damage + hero.dexterity) - attack);
}

function power(hero: Hero, attack: number): number {
  let most = Math.max(1, attack);
  for (const item of hero.pack) if (item.kind === 'spell') most = Math.max(most, powerWith(hero, item, attack));
  return most;
}

function heals(potion: Potion): boolean {
  return potion.attributes.includes('health');
}

function potionWorth(hero: Hero, potion: Potion, attack: number): number {
  const { attributes, amount } = potion;
  if (isRestorative(potion)) {
    const isStrong = (other: Potion): boolean => heals(other) && other.amount >= maxHp(hero) / 3;
    const held = ofKind(hero.pack, 'potion').filter(isStrong).length;
    return isStrong(potion) && held < SPARE_POTIONS ? 0.07 / (1 + held) : 0;
  }
  const gain = (attribute: Potion['attributes'][number]): number => (attributes.includes(attribute) ? amount : 0);
  const after = power({ ...hero, dexterity: hero.dexterity + gain('dexterity') }, attack + gain('strength'));
  return after / power(hero, attack) - 1 + gain('defense') / 2000 + gain('agility') / 5000;
}

/** How much stronger an item makes a hero, as a fraction. */
export function worthOf(hero: Hero, item: Item): number {
  const attack = hero.strength + weaponDamage(hero.worn);
  if (item.kind === 'potion') return potionWorth(hero, item, attack);
  if (item.kind === 'spell') return powerWith(hero, item, attack) / power(hero, attack) - 1;
  const { before, after } = compareGear(hero, item);
  if (item.kind === 'armor') return (0.8 * (after - before)) / (1000 + before);
  const gain = power(hero, hero.strength + after) / power(hero, attack) - 1;
  // Mana runs out over several fights, so even a caster wants a first weapon.
  return before === 0 && after > 0 ? Math.max(gain, WORTHWHILE) : gain;
}

/** The best thing for a hero to do at a market, if anything is worth doing. */
export function chooseTrade(hero: Hero, stock: Stock): Trade | undefined {
  const spare = hero.pack.find((item) => isGear(item) && !isUpgrade(hero, item));
  if (spare && stock.length > 0) return { type: 'sell', item: spare.id };
  let best: { item: Item; score: number } | undefined;
  for (const { item } of stock) {
    if (whyNotBuy(hero, item) !== undefined) continue;
    const gain = worthOf(hero, item);
    // The fuller the purse, the less the price matters.
    const score = gain / (item.cost + hero.gold + 1);
    if (gain >= WORTHWHILE && score > (best?.score ?? 0)) best = { item, score };
  }
  return best && { type: 'buy', item: best.item.id };
}

/** A potion that raises something for good, or better gear, waiting in the pack. */
export function chooseImprovement(hero: Hero): CommandOf<'drink' | 'equip'> | undefined {
  const item = hero.pack.find((each) => (each.kind === 'potion' ? !isRestorative(each) : isUpgrade(hero, each)));
  return item && { type: item.kind === 'potion' ? 'drink' : 'equip', item: item.id };
}

export function whyNotOutfit(shoppers: readonly Hero[], stock: Stock): string | undefined {
  return shoppers.some((hero) => chooseTrade(hero, stock)) ? undefined : 'Nothing here is worth buying just now.';
}

/** Bounds the work where a table has wares that cost nothing. */
const MOST_TRADES = 40;

/** The shoppers take turns at their best trade, and drink what lasts for good. Returns the market's new stock. */
export function outfit(turn: Turn, shoppers: readonly Hero[], stock: Stock): Stock {
  let left = stock;
  for (let count = 0; count < MOST_TRADES && !whyNotOutfit(shoppers, left); count++) {
    for (const hero of shoppers) {
      const deal = chooseTrade(hero, left);
      if (!deal) continue;
      left = trade(turn, left, deal, hero);
      const potion = ofKind(hero.pack, 'potion').find((each) => each.id === deal.item && !isRestorative(each));
      if (potion) drink(turn, hero, potion);
    }
  }
  return left;
}
