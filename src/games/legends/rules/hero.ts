import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import { BOON_IDS } from '../content/boons.ts';
import { itemSchema, type Item, type ItemKind, type ItemOf, type Potion } from './items.ts';
import { HERO_CLASSES, type HeroClass, type HeroRow } from './roster.ts';

export const STATS = ['strength', 'agility', 'dexterity'] as const;
export type Stat = (typeof STATS)[number];

export const FAVOURED: Readonly<Record<HeroClass, readonly Stat[]>> = {
  warrior: ['strength', 'agility'],
  sorcerer: ['dexterity', 'agility'],
  paladin: ['strength', 'dexterity'],
};

export const MOST_HEROES = 3;
/** Stats grow by a tenth each level, and must stay whole numbers that a save can hold. */
const HIGHEST_LEVEL = 150;

/** Where heroes and monsters stand in a party's battle. */
export const ROWS = ['front', 'back'] as const;
export type Row = (typeof ROWS)[number];

/** The cooldowns of a hero whose skills are all ready. */
export const READY: readonly number[] = [0, 0, 0];

const items = z.readonly(z.array(itemSchema));

export const heroSchema = z.object({
  /** The hero's place in the party. */
  id: whole(0, MOST_HEROES - 1),
  name: z.string(),
  class: z.enum(HERO_CLASSES),
  level: whole(1),
  experience: whole(),
  hp: whole(),
  mana: whole(),
  maxMana: whole(),
  strength: whole(),
  agility: whole(),
  dexterity: whole(),
  /** What potions have added to the armor's reduction. */
  defense: whole(),
  gold: whole(),
  /** Armor and weapons in use, the stronger weapon first. */
  worn: items,
  /** Everything else, known spells included. */
  pack: items,
  hasActed: z.boolean(),
  /** The rounds until each of the class's skills is ready. */
  cooldowns: z.readonly(z.array(whole()).check(z.length(READY.length))),
  boons: z.readonly(z.array(z.enum(BOON_IDS))),
  /** Takes half damage until the round ends. */
  isGuarded: z.boolean(),
});

export type Hero = z.infer<typeof heroSchema>;

export function createHero({ name, mana, strength, agility, dexterity, ...row }: HeroRow, id: number): Hero {
  return {
    id,
    name,
    class: row.class,
    level: 1,
    experience: row.experience,
    hp: maxHp({ level: 1 }),
    mana,
    maxMana: mana,
    strength,
    agility,
    dexterity,
    defense: 0,
    gold: row.gold,
    worn: [],
    pack: [],
    hasActed: false,
    cooldowns: READY,
    boons: [],
    isGuarded: false,
  };
}

export function maxHp({ level }: { readonly level: number }): number {
  return 100 * level;
}

export function isStanding(unit: { readonly hp: number }): boolean {
  return unit.hp > 0;
}

export function topLevel(heroes: readonly Hero[]): number {
  return heroes.reduce((most, hero) => Math.max(most, hero.level), 1);
}

/** The running total of experience at which a hero leaves a level. */
export function experienceToLeave(level: number): number {
  return 5 * level * (level + 1);
}

export function ofKind<Kind extends ItemKind>(among: readonly Item[], kind: Kind): ItemOf<Kind>[] {
  return among.filter((item): item is ItemOf<Kind> => item.kind === kind);
}

export function refresh(hero: Hero): void {
  hero.hp = maxHp(hero);
  hero.mana = hero.maxMana;
}

/** Returns whether the hero gained a level. A fallen hero grows too, but does not get up. */
export function gainExperience(hero: Hero, amount: number): boolean {
  const before = hero.level;
  hero.experience += amount;
  while (hero.experience >= experienceToLeave(hero.level) && hero.level < HIGHEST_LEVEL) {
    hero.level++;
    for (const stat of STATS) {
      hero[stat] = Math.floor((hero[stat] * (FAVOURED[hero.class].includes(stat) ? 110 : 105)) / 100);
    }
    hero.maxMana = Math.floor((hero.maxMana * 110) / 100);
    if (isStanding(hero)) refresh(hero);
  }
  return hero.level > before;
}

function restore(hero: Hero, hp: number, mana: number): void {
  hero.hp = Math.min(maxHp(hero), hero.hp + hp);
  hero.mana = Math.min(hero.maxMana, hero.mana + mana);
}

/** Gives a standing hero percentages of full health and mana. A loss never takes the last of their health. */
export function restoreShare(hero: Hero, hp: number, mana: number): void {
  if (!isStanding(hero)) return;
  restore(hero, Math.trunc((maxHp(hero) * hp) / 100), Math.trunc((hero.maxMana * mana) / 100));
  [hero.hp, hero.mana] = [Math.max(1, hero.hp), Math.max(0, hero.mana)];
}

export function regenerate(hero: Hero): void {
  restoreShare(hero, 10, 10);
}

export function coolDown(hero: Hero): void {
  if (hero.cooldowns.some(Boolean)) hero.cooldowns = hero.cooldowns.map((rounds) => Math.max(0, rounds - 1));
}

export function takeEffect(hero: Hero, { attributes, amount }: Potion): void {
  for (const attribute of attributes) {
    if (attribute === 'health') restore(hero, amount, 0);
    else if (attribute === 'mana') restore(hero, 0, amount);
    else hero[attribute] += amount;
  }
}
