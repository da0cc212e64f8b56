import type { Attributes } from '../../../heroes/attributes.ts';
import type { ArmorData, ArmorType, Outfit, WeaponData } from '../../../heroes/gear.ts';
import { BARE_HANDS_DAMAGE, damageOf, scaledBy, totalAttributes } from '../../../heroes/rules.ts';
import type { Hooks } from '../combat/blow.ts';
import type { Content } from '../content/content.ts';
import type { Item } from '../items/item.ts';
import type { Hero } from '../state/actor.ts';
import type { Slot, Stack } from '../state/stack.ts';
import { SLOTS } from '../state/units.ts';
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
  /** Added to the chance of every drop, in percent of that chance. */
  luck: 0,
  /** Each point adds as much again to coin drops, to what is mined, chopped and fished, or to what hearts heal. */
  greed: 0,
  bounty: 0,
  vigour: 0,
  // The rest are gifts that a hero has or lacks.
  /** Bosses always drop something legendary. */
  fortune: 0,
  pierces: 0,
  floats: 0,
  sails: 0,
  hidden: 0,
  phases: 0,
  /** It can walk on lava. */
  fireproof: 0,
};

export type Stat = keyof typeof BASE;
export type Bonuses = Readonly<Partial<Record<Stat, number>>>;

/** Anything that changes its bearer: an item, a trait or a condition. */
export interface Influence {
  readonly stats?: Bonuses;
  readonly hooks?: Hooks;
  /** Conditions that its bearer cannot catch. */
  readonly immune?: readonly string[];
  /** The conditions that it brings about, for the codex. */
  readonly causes?: readonly string[];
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
export type Build = Pick<Hero, 'class' | 'earned' | 'worn' | 'purse' | 'conditions' | 'tribe' | 'letters'>;

export const PER_LEVEL: Bonuses = { maxHealth: 2, maxMana: 1 };

/** What each piece of head, body or legs armor gives beside its attributes. */
export const ARMOR_BONUSES: Readonly<Record<ArmorType, Bonuses>> = {
  Cloth: { maxMana: 2, maxHealth: 2 },
  Leather: { armor: 0.1 },
  Mail: { armor: 0.2 },
  Plate: { armor: 0.3 },
};

const SPELL_FACTOR = 1.5;

/** How many blows a weapon gives, or a shield takes, before it breaks. */
export const DURABILITY = 120;

/** A broken weapon does half its damage, and neither it nor a broken shield has any other effect. */
export function isBroken({ wear = 0 }: Stack): boolean {
  return wear >= DURABILITY;
}

/** What is worn in a slot, unless other gear switches that slot off. */
export function inUse(content: Content, worn: Hero['worn'], slot: Slot): Stack | undefined {
  const isOff = [worn.amulet, worn.ring].some((stack) => stack && content.items.get(stack.item).disables === slot);
  return isOff ? undefined : worn[slot];
}

function outfitOf({ worn }: Build): Outfit {
  const weapon = worn.weapon?.gear as WeaponData | undefined;
  return {
    Weapon: weapon && isBroken(worn.weapon!) ? { ...weapon, damage: weapon.damage / 2 } : weapon,
    Head: worn.head?.gear as ArmorData | undefined,
    Body: worn.body?.gear as ArmorData | undefined,
    Legs: worn.legs?.gear as ArmorData | undefined,
  };
}

function influencesOn(content: Content, { worn, purse, conditions, tribe, letters = '' }: Build): Influence[] {
  const influences: Influence[] = tribe === undefined ? [] : [content.tribes.get(tribe)];
  for (const slot of SLOTS) {
    const stack = inUse(content, worn, slot);
    if (!stack || isBroken(stack)) continue;
    influences.push(content.items.get(stack.item));
    if (stack.trait) influences.push(content.traits.get(stack.trait));
    if (stack.gear && stack.gear.slot !== 'Weapon') influences.push({ stats: ARMOR_BONUSES[stack.gear.type] });
  }
  for (const id of Object.keys(purse).sort()) {
    const item = content.items.get(id);
    // Each one counts, but coins and the like do nothing however many there are.
    if (item.stats ?? item.hooks)
      influences.push(...Array<Item>(item.stats ? Math.min(purse[id]!, item.limit?.most ?? 1) : 1).fill(item));
  }
  influences.push(...(content.spelling?.influencesOf(letters) ?? []));
  for (const { id } of conditions) influences.push(content.conditions.get(id));
  return influences;
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

export function statsFor(content: Content, build: Build, influences = influencesOn(content, build)): Stats {
  const { calling, stats: own } = content.classes.get(build.class);
  const level = levelOf(build.earned);
  const sums = { ...BASE };
  const add = (bonuses: Bonuses = {}, times = 1): void => {
    for (const [stat, amount] of Object.entries(bonuses))
      sums[stat as Stat] = hundredths(sums[stat as Stat] + amount * times);
  };
  add(own);
  add(PER_LEVEL, level - 1);
  for (const { stats } of influences) add(stats);

  const outfit = outfitOf(build);
  const attributes = totalAttributes(calling, level, outfit);
  const weaponDamage = outfit.Weapon?.damage ?? BARE_HANDS_DAMAGE;
  const focus = outfit.Weapon ? content.weapons.get(outfit.Weapon.type).focus : 1;
  return {
    level,
    ...sums,
    attributes,
    weaponDamage,
    attack: hundredths(damageOf(calling, level, outfit) + sums.power),
    spellAttack: hundredths(scaledBy(attributes.intelligence, SPELL_FACTOR * focus * weaponDamage) + sums.magic),
  };
}

interface Known {
  readonly revision: number;
  readonly stats: Stats;
  readonly influences: readonly Influence[];
  readonly hooks: readonly Hooks[];
}

const remembered = new WeakMap<Hero, Known>();

/** All that a hero's build adds up to. It is worked out again only when the hero's revision has risen. */
export function recall(content: Content, hero: Hero): Known {
  let known = remembered.get(hero);
  if (known?.revision !== hero.revision) {
    const influences = influencesOn(content, hero);
    const hooks = influences.flatMap((influence) => influence.hooks ?? []);
    remembered.set(
      hero,
      (known = {
        revision: hero.revision,
        stats: Object.freeze(statsFor(content, hero, influences)),
        influences,
        hooks,
      }),
    );
  }
  return known;
}

export function statsOf(content: Content, hero: Hero): Stats {
  return recall(content, hero).stats;
}
