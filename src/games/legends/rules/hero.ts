import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';
import { itemSchema, type Item, type ItemKind, type ItemOf, type Potion } from './items.ts';
import { HERO_CLASSES, type HeroClass, type HeroRow } from './roster.ts';

export const SKILLS = ['strength', 'agility', 'dexterity'] as const;
export type Skill = (typeof SKILLS)[number];

export const FAVOURED: Readonly<Record<HeroClass, readonly Skill[]>> = {
  warrior: ['strength', 'agility'],
  sorcerer: ['dexterity', 'agility'],
  paladin: ['strength', 'dexterity'],
};

export const MOST_HEROES = 3;
/** Skills grow by a tenth each level, and must stay whole numbers that a save can hold. */
const HIGHEST_LEVEL = 150;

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
    for (const skill of SKILLS) {
      hero[skill] = Math.floor((hero[skill] * (FAVOURED[hero.class].includes(skill) ? 110 : 105)) / 100);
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

export function regenerate(hero: Hero): void {
  if (isStanding(hero)) restore(hero, maxHp(hero) / 10, Math.floor(hero.maxMana / 10));
}

export function takeEffect(hero: Hero, { attributes, amount }: Potion): void {
  for (const attribute of attributes) {
    if (attribute === 'health') restore(hero, amount, 0);
    else if (attribute === 'mana') restore(hero, 0, amount);
    else hero[attribute] += amount;
  }
}
