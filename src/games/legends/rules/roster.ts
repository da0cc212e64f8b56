import * as z from 'zod/mini';
import { whole } from '../../../core/schema.ts';

export const HERO_CLASSES = ['warrior', 'sorcerer', 'paladin'] as const;
export const FAMILIES = ['dragon', 'exoskeleton', 'spirit'] as const;
export const ELEMENTS = ['fire', 'ice', 'lightning'] as const;
export const ATTRIBUTES = ['health', 'mana', 'strength', 'dexterity', 'defense', 'agility'] as const;

export type HeroClass = (typeof HERO_CLASSES)[number];
export type Family = (typeof FAMILIES)[number];
export type Element = (typeof ELEMENTS)[number];
export type Attribute = (typeof ATTRIBUTES)[number];

/** What a table may hold. */
export const ROW_BOUNDS = { value: 1_000_000, level: 100, nameLength: 60 } as const;

const name = z.string().check(z.minLength(1), z.maxLength(ROW_BOUNDS.nameLength));
const value = whole(0, ROW_BOUNDS.value);
const level = whole(1, ROW_BOUNDS.level);
const ware = { name, cost: value, level };

export const heroRow = z.object({
  name,
  class: z.enum(HERO_CLASSES),
  mana: value,
  strength: value,
  agility: value,
  dexterity: value,
  gold: value,
  experience: value,
});
export const monsterRow = z.object({
  name,
  family: z.enum(FAMILIES),
  level,
  damage: value,
  defense: value,
  dodge: value,
});
export const weaponRow = z.object({ ...ware, damage: value, hands: whole(1, 2) });
export const armorRow = z.object({ ...ware, reduction: value });
export const potionRow = z.object({ ...ware, amount: value, attributes: z.array(z.enum(ATTRIBUTES)) });
export const spellRow = z.object({ ...ware, element: z.enum(ELEMENTS), damage: value, mana: value });

export const rosterSchema = z.object({
  heroes: z.array(heroRow),
  monsters: z.array(monsterRow),
  weapons: z.array(weaponRow),
  armor: z.array(armorRow),
  potions: z.array(potionRow),
  spells: z.array(spellRow),
});

export type HeroRow = z.infer<typeof heroRow>;
export type MonsterRow = z.infer<typeof monsterRow>;
export type WeaponRow = z.infer<typeof weaponRow>;
export type ArmorRow = z.infer<typeof armorRow>;
export type PotionRow = z.infer<typeof potionRow>;
export type SpellRow = z.infer<typeof spellRow>;

/** Everyone and everything that a game is played with: ours, or a player's own tables. */
export type Roster = z.infer<typeof rosterSchema>;

/** The id for a name, such as `ash-staff`. */
export function idOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-');
}
