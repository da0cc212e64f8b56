import { suffers } from '../engine/combat/conditions.ts';
import type { AdventureCommand } from '../engine/commands.ts';
import type { Content } from '../engine/content/content.ts';
import { lackFor } from '../engine/crafts/crafting.ts';
import { statsFor } from '../engine/hero/stats.ts';
import { whyNotWear } from '../engine/items/gear.ts';
import { TIERS } from '../engine/items/item.ts';
import type { Stack } from '../engine/state/stack.ts';
import type { AdventureView, DialogView, DropView, SelfView } from '../engine/view/view.ts';
import { YES } from '../engine/village/script.ts';

/** With this few slots free, it drops its cheapest stack. */
const SPARE_SLOTS = 2;
const PRECIOUS = 40;
/** Gear that does more than its figures say is rated by its tier. */
const PER_TIER = 0.5;
const SWITCHED_OFF = 3;

function worth(content: Content, hero: SelfView, worn: SelfView['worn']): number {
  const { attack, armor, maxHealth, maxMana, haste, healthRegen } = statsFor(content, { ...hero, worn });
  const kit = [worn.spell, worn.passive, worn.active].flatMap((stack) => (stack ? content.items.get(stack.item) : []));
  const tiers = kit.reduce((sum, { tier, causes, spell }) => sum + (spell && causes ? 0 : TIERS.indexOf(tier) + 1), 0);
  const loss = Object.values(worn).some(({ item }) => content.items.get(item).disables) ? SWITCHED_OFF : 0;
  return attack + 2 * armor + maxHealth / 5 + maxMana / 10 + haste + healthRegen + PER_TIER * tiers - loss;
}

function isUpgrade(content: Content, hero: SelfView, stack: Stack): boolean {
  const { slot } = content.items.get(stack.item);
  if (!slot || whyNotWear(content, hero, stack)) return false;
  return worth(content, hero, { ...hero.worn, [slot]: stack }) > worth(content, hero, hero.worn);
}

/** Spare gear counts for nothing, but for one piece of each metal that can be enchanted. */
function priceOf(content: Content, { item, count }: Stack, index: number, bag: readonly Stack[]): number {
  const { slot, value = PRECIOUS, tier } = content.items.get(item);
  if (!slot) return value * count;
  const isFirst = bag.findIndex((other) => other.item === item) === index;
  return isFirst && TIERS.indexOf(tier) >= TIERS.indexOf('rare') ? PRECIOUS : 0;
}

/** Eats when hurt, wears what is better, and makes room once the bag fills up. */
export class BagKeeper {
  /** Trying everything on is slow, so it is done again only when the gear or the level has changed. */
  private tried = '';
  /** What it has thrown away, and so will not go back for. */
  private readonly spurned = new Set<string>();
  /** Unset while the game lets it put nothing down. */
  mayDrop = true;

  constructor(private readonly content: Content) {}

  tend({ hero, goal }: Pick<AdventureView, 'hero' | 'goal'>): AdventureCommand | undefined {
    const { bag, stats } = hero;
    const isHurt = hero.health < stats.maxHealth / 2 && !suffers(hero, 'chewing');
    const food = isHurt ? bag.findIndex(({ item }) => this.content.items.get(item).restores?.pool === 'health') : -1;
    if (food >= 0) return { type: 'use', index: food };
    const gear = bag.reduce(
      (all, { item }) => (this.content.items.get(item).slot ? all + item : all),
      `${stats.level} ${stats.attack}`,
    );
    const better = gear === this.tried ? -1 : bag.findIndex((stack) => isUpgrade(this.content, hero, stack));
    this.tried = gear;
    if (better >= 0) return { type: 'use', index: better };
    if (!this.mayDrop || bag.length < stats.slots - SPARE_SLOTS) return undefined;
    const ammunition = hero.worn.active && this.content.items.get(hero.worn.active.item).active!.ammunition;
    const prices = bag.map((stack, index) =>
      stack.item === goal.item || ammunition?.includes(stack.item)
        ? Infinity
        : priceOf(this.content, stack, index, bag),
    );
    const index = prices.indexOf(Math.min(...prices));
    this.spurned.add(bag[index]!.item);
    return { type: 'drop', index };
  }

  wants(hero: SelfView, drop: DropView): boolean {
    return wants(this.content, hero, drop) && (hasRoom(hero) || !this.spurned.has(drop.item));
  }
}

function hasRoom({ bag, stats }: SelfView): boolean {
  return bag.length < stats.slots - SPARE_SLOTS - 1;
}

export function wants(content: Content, hero: SelfView, { item }: DropView): boolean {
  const { kept, restores, limit, slot, value = 0, damage = 0 } = content.items.get(item);
  if (kept === 'spent') return restores?.pool === 'health' && hero.health < hero.stats.maxHealth - 1;
  if (kept === 'purse') return (hero.purse[item] ?? 0) < (limit?.most ?? Infinity);
  return hasRoom(hero) || (slot ? damage > hero.stats.weaponDamage : value >= PRECIOUS);
}

const WORTH_MAKING = ['iron-weapon', 'gold-weapon'];

/** Crafts a better weapon when it can. */
export function improve(content: Content, hero: SelfView): AdventureCommand | undefined {
  const recipe = content.recipes.all.find(
    (candidate) => WORTH_MAKING.includes(candidate.makes.item) && !lackFor(content, hero, hero.stats, candidate),
  );
  return recipe && { type: 'craft', recipe: recipe.id };
}

/** A bot means what it chooses, so it says yes whenever it is asked. */
export function confirmation({ options }: DialogView): AdventureCommand | undefined {
  return options.find(({ command, disabled }) => command.type === 'choose' && command.option === YES && !disabled)
    ?.command;
}

/** Takes whatever moves a quest on, and otherwise leaves. */
export function answer({ options }: DialogView): AdventureCommand {
  return options.find(({ disabled, quest }) => quest !== undefined && !disabled)?.command ?? { type: 'close' };
}
