import type { Attributes } from '../../heroes/attributes.ts';
import type { ArmorData, ArmorType, Outfit, WeaponData } from '../../heroes/gear.ts';
import { BARE_HANDS_DAMAGE, damageOf, scaledBy, totalAttributes } from '../../heroes/rules.ts';
import type { Hooks } from '../combat/blow.ts';
import type { Content } from '../rule-book.ts';
import type { Hero } from '../state/actor.ts';
import { SLOTS } from '../state/stack.ts';
import { levelOf } from './levels.ts';

const BASE = {
  maxHealth: 0,
  maxMana: 0,
  /** Added to every blow. */
  power: 0,
  /** Added to every spell. */
  magic: 0,
  armor: 0,
  haste: 0,
  /** Points regained every five seconds. */
  healthRegen: 0,
  manaRegen: 0,
  /** The chance of double damage, in percent. */
  critical: 0,
  /** Tiles added to sight at night. */
  sight: 0,
  /** How far away loot is collected. */
  reach: 1,
  slots: 20,
  stackSize: 99,
};

export type Stat = keyof typeof BASE;
export type Bonuses = Readonly<Partial<Record<Stat, number>>>;

/** Anything that changes its bearer: an item, a trait or a condition. */
export interface Influence {
  readonly stats?: Bonuses;
  readonly hooks?: Hooks;
}

export interface Stats extends Readonly<Record<Stat, number>> {
  readonly level: number;
  readonly attributes: Attributes;
  readonly weaponDamage: number;
  /** The weapon's damage, scaled by the main attribute, plus power. */
  readonly attack: number;
  readonly spellAttack: number;
}

/** What stats depend on. A view has enough to ask what a hero would be with other gear. */
export type Build = Pick<Hero, 'class' | 'earned' | 'worn' | 'purse' | 'conditions'>;

export const PER_LEVEL: Bonuses = { maxHealth: 2, maxMana: 1 };

/** What each piece of head, body or legs armor gives beside its attributes. */
export const ARMOR_BONUSES: Readonly<Record<ArmorType, Bonuses>> = {
  Cloth: { maxMana: 2 },
  Leather: { armor: 0.2 },
  Mail: { armor: 0.3 },
  Plate: { armor: 0.5 },
};

const SPELL_FACTOR = 1.5;

export function outfitOf({ worn }: Build): Outfit {
  return {
    Weapon: worn.weapon?.gear as WeaponData | undefined,
    Head: worn.head?.gear as ArmorData | undefined,
    Body: worn.body?.gear as ArmorData | undefined,
    Legs: worn.legs?.gear as ArmorData | undefined,
  };
}

function influencesOn(content: Content, { worn, purse, conditions }: Build): Influence[] {
  const influences: Influence[] = [];
  for (const slot of SLOTS) {
    const stack = worn[slot];
    if (stack) influences.push(content.items.get(stack.item));
    if (stack?.trait) influences.push(content.traits.get(stack.trait));
    if (stack?.gear && stack.gear.slot !== 'Weapon') influences.push({ stats: ARMOR_BONUSES[stack.gear.type] });
  }
  for (const item of Object.keys(purse).sort()) influences.push(content.items.get(item));
  for (const { id } of conditions) influences.push(content.conditions.get(id));
  return influences;
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

export function statsFor(content: Content, build: Build): Stats {
  const { calling, stats: own } = content.classes.get(build.class);
  const level = levelOf(build.earned);
  const sums = { ...BASE };
  const add = (bonuses: Bonuses = {}, times = 1): void => {
    for (const [stat, amount] of Object.entries(bonuses))
      sums[stat as Stat] = hundredths(sums[stat as Stat] + amount * times);
  };
  add(own);
  add(PER_LEVEL, level - 1);
  for (const { stats } of influencesOn(content, build)) add(stats);

  const outfit = outfitOf(build);
  const attributes = totalAttributes(calling, level, outfit);
  const weaponDamage = outfit.Weapon?.damage ?? BARE_HANDS_DAMAGE;
  const focus = outfit.Weapon ? content.weapons.get(outfit.Weapon.type).focus : 1;
  return {
    ...sums,
    level,
    attributes,
    weaponDamage,
    attack: hundredths(damageOf(calling, level, outfit) + sums.power),
    spellAttack: hundredths(scaledBy(attributes.intelligence, SPELL_FACTOR * focus * weaponDamage) + sums.magic),
  };
}

const remembered = new WeakMap<Hero, { revision: number; stats: Stats; hooks: Hooks[] }>();

function recall(content: Content, hero: Hero): { stats: Stats; hooks: Hooks[] } {
  let known = remembered.get(hero);
  if (known?.revision !== hero.revision) {
    const hooks = influencesOn(content, hero).flatMap((influence) => influence.hooks ?? []);
    remembered.set(hero, (known = { revision: hero.revision, stats: statsFor(content, hero), hooks }));
  }
  return known;
}

/** Worked out again only when the hero's revision has risen. */
export function statsOf(content: Content, hero: Hero): Stats {
  return recall(content, hero).stats;
}

export function heroHooks(content: Content, hero: Hero): readonly Hooks[] {
  return recall(content, hero).hooks;
}
