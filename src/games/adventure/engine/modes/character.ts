import * as z from 'zod/mini';
import type { Content } from '../content/content.ts';
import { forgeWeapon } from '../items/gear.ts';
import { heroSchema, type Hero } from '../state/actor.ts';
import { stackSchema, type Stack } from '../state/stack.ts';

const LASTING = {
  earned: true,
  purse: true,
  bag: true,
  worn: true,
  stash: true,
  sips: true,
  deeds: true,
  quests: true,
  tribe: true,
  letters: true,
  found: true,
  words: true,
} as const;

export const characterSchema = z.object({
  past: z.pick(heroSchema, LASTING),
  /** What it left lying, and what did not fit its bag. It waits at the City's post office. */
  parcels: z.array(stackSchema),
});

/** What lasts of an online hero from one room to the next. */
export type Character = z.infer<typeof characterSchema>;

/** It shares its parts with the hero, so pack it before the next change. */
export function characterOf(hero: Hero, parcels: Stack[]): Character {
  const past = Object.fromEntries(Object.keys(LASTING).map((field) => [field, hero[field as keyof typeof LASTING]]));
  return { past: past as Character['past'], parcels };
}

export function freshCharacter(content: Content, heroClass: string): Character {
  const { weapon, kit } = content.classes.get(heroClass);
  const worn: Hero['worn'] = { weapon: forgeWeapon(content.items.get('wood-weapon'), weapon) };
  const bag: Stack[] = [
    { item: 'apple', count: 3 },
    { item: 'plum', count: 2 },
  ];
  for (const item of kit) {
    const { slot } = content.items.get(item);
    if (slot) worn[slot] = { item, count: 1 };
    else bag.push({ item, count: 1 });
  }
  const purse = { coin: 20, compass: 1 };
  return { past: { earned: 0, purse, bag, worn, stash: [], sips: {}, deeds: {}, quests: [] }, parcels: [] };
}
