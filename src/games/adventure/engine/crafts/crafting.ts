import { OK, refuse, type Price, type Result } from '../../../../core/game.ts';
import { quote } from '../../../../core/options.ts';
import type { Content } from '../content/content.ts';
import { statsOf, type Stat, type Stats } from '../hero/stats.ts';
import { forgeWeapon, receive } from '../items/gear.ts';
import { counted, more, nameOf, type Item } from '../items/item.ts';
import { destroy, held, mint, take, takeWorn } from '../items/ledger.ts';
import { overflowWarning, whyNotKeep, type Belongings } from '../items/room.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';

export interface Need {
  /** Any one of these will do. */
  readonly items: readonly string[];
  readonly count: number;
  /** It must be at hand, but is not used up. */
  readonly kept?: boolean;
}

export interface Recipe {
  readonly id: string;
  /** The page of the crafting screen that it is on. */
  readonly group: string;
  readonly makes: Price;
  readonly needs: readonly Need[];
  readonly requires?: { readonly stat: Stat | 'level'; readonly least: number; readonly name: string };
}

/** Such as "level 7" or "20 maximum health". */
export function requirementOf({ stat, least, name }: NonNullable<Recipe['requires']>): string {
  return stat === 'level' ? `${name} ${least}` : `${least} ${name}`;
}

/** What is worn counts too, so that gear is enchanted without taking it off. */
export function atHand(hero: Belongings, item: string): number {
  return Object.values(hero.worn).reduce((sum, stack) => sum + Number(stack.item === item), held(hero, item));
}

/** The item that would meet a need, or else the one that comes closest. */
export function itemFor(hero: Belongings, { items }: Need): string {
  const isWorn = (item: string): boolean => Object.values(hero.worn).some((stack) => stack.item === item);
  return items.find(isWorn) ?? items.reduce((best, item) => (atHand(hero, item) > atHand(hero, best) ? item : best));
}

/** Why a recipe cannot be made now: what it still lacks, or that the hero may hold no more of what it makes. */
export function lackFor(
  content: Content,
  hero: Belongings,
  stats: Stats,
  { needs, requires, makes }: Recipe,
): string | undefined {
  if (requires && stats[requires.stat] < requires.least) return `You need ${requirementOf(requires)}.`;
  for (const need of needs) {
    const item = itemFor(hero, need);
    const lack = need.count - atHand(hero, item);
    if (lack > 0) return `You need ${more(content.items.get(item), lack)}.`;
  }
  return whyNotKeep(content, hero, stats, makes);
}

/** Says beforehand that what a recipe makes would fall to the ground, if it would. */
export function warningFor(
  content: Content,
  hero: Belongings,
  stats: Stats,
  { needs, makes }: Recipe,
): string | undefined {
  const worn = { ...hero.worn };
  const pays = needs.flatMap((need) => {
    if (need.kept) return [];
    const { id: item, slot } = content.items.get(itemFor(hero, need));
    if (!slot || worn[slot]?.item !== item) return { item, count: need.count };
    Reflect.deleteProperty(worn, slot);
    return [];
  });
  return overflowWarning(content, { purse: hero.purse, bag: hero.bag, worn }, stats, { pays, gets: [makes] });
}

export function whyNotCraft(stage: Stage, hero: Hero, recipe: Recipe): string | undefined {
  return lackFor(stage.content, hero, statsOf(stage.content, hero), recipe);
}

/** Enchanted gear keeps its type, affix, trait and growth. */
export function productOf(content: Content, heroClass: string, { item: id, count }: Price, base?: Stack): Stack {
  const item = content.items.get(id);
  const kept = { trait: base?.trait, growth: base?.growth };
  if (!item.damage) return { item: id, count, ...kept };
  if (base?.gear?.slot !== 'Weapon') return forgeWeapon(item, content.classes.get(heroClass).weapon);
  const old = content.items.get(base.item);
  const word = ({ name }: Item): string => name.split(' ')[0]!;
  const gear = {
    ...base.gear,
    name: base.gear.name.replace(word(old), word(item)),
    damage: base.gear.damage - old.damage! + item.damage,
  };
  return { item: id, count, gear, ...kept };
}

export function craft(stage: Stage, hero: Hero, id: string): Result {
  const { content } = stage;
  if (!content.recipes.has(id)) return refuse(`There is no recipe ${quote(id)}.`);
  const recipe = content.recipes.get(id);
  const objection = whyNotCraft(stage, hero, recipe);
  if (objection) return refuse(objection);

  const used = recipe.needs.flatMap((need) => {
    if (need.kept) return [];
    const { id: item, slot } = content.items.get(itemFor(hero, need));
    return slot && hero.worn[slot]?.item === item ? takeWorn(stage, hero, slot) : take(stage, hero, item, need.count);
  });
  destroy(stage, used, `recipe:${id}`);
  const { slot } = content.items.get(recipe.makes.item);
  const base = slot && used.find((stack) => content.items.get(stack.item).slot === slot);
  const product = mint(stage, productOf(content, hero.class, recipe.makes, base), `recipe:${id}`);
  stage.tell(hero, `Made: ${counted(nameOf(content, product), product.count)}`, 'good');
  receive(stage, hero, product);
  noteDeed(hero, 'craft');
  noteDeed(hero, `craft:${product.item}`);
  stage.cue('craft', hero);
  return OK;
}
