import * as z from 'zod/mini';
import { pick, type Stream } from '../../../core/random.ts';
import { whole } from '../../../core/schema.ts';
import { MOST_HEROES, maxHp } from './hero.ts';
import { FAMILIES, type MonsterRow } from './roster.ts';

export const monsterSchema = z.object({
  /** No monster shares its id with a hero, or with another monster of the same run. */
  id: whole(MOST_HEROES),
  name: z.string(),
  family: z.enum(FAMILIES),
  level: whole(1),
  hp: whole(),
  maxHp: whole(1),
  damage: whole(),
  defense: whole(),
  dodge: whole(),
  isBoss: z.boolean(),
  isElite: z.boolean(),
  /** The damage that fire does before it acts, for `burning` more rounds. */
  burn: whole(),
  burning: whole(),
  /** For so many rounds it neither advances nor marks anything new. */
  chilled: whole(),
  /** For so many rounds heroes hurt it more. */
  exposed: whole(),
  /** It loses this round's action. */
  isStunned: z.boolean(),
});

export type Monster = z.infer<typeof monsterSchema>;

export function createMonster(
  { name, family, damage, defense, dodge }: MonsterRow,
  level: number,
  id: number,
): Monster {
  const hp = maxHp({ level });
  const conditions = { burn: 0, burning: 0, chilled: 0, exposed: 0, isStunned: false };
  return {
    id,
    name,
    family,
    level,
    hp,
    maxHp: hp,
    damage,
    defense,
    dodge,
    isBoss: false,
    isElite: false,
    ...conditions,
  };
}

/** The same monster, with percentages of its health and damage. */
export function scaled(monster: Monster, health: number, damage: number): Monster {
  const hp = Math.max(1, Math.floor((monster.maxHp * health) / 100));
  return { ...monster, hp, maxHp: hp, damage: Math.floor((monster.damage * damage) / 100) };
}

/** Lets a round pass for a monster's conditions. */
export function recover(monster: Monster): void {
  monster.isStunned = false;
  if (monster.burning > 0) monster.burning--;
  if (monster.chilled > 0) monster.chilled--;
  if (monster.exposed > 0) monster.exposed--;
}

/** One of a level's rows, or of the nearest lower level's. If every row is higher, the lowest ones serve. */
export function drawMonster(rows: readonly MonsterRow[], level: number, id: number, random: Stream): Monster {
  const below = rows.reduce((most, row) => (row.level <= level ? Math.max(most, row.level) : most), 0);
  const nearest = below || rows.reduce((least, row) => Math.min(least, row.level), Infinity);
  const peers = rows.filter((row) => row.level === nearest);
  return createMonster(pick(random, peers), level, id);
}
