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
});

export type Monster = z.infer<typeof monsterSchema>;

export function createMonster(
  { name, family, damage, defense, dodge }: MonsterRow,
  level: number,
  id: number,
): Monster {
  const hp = maxHp({ level });
  return { id, name, family, level, hp, maxHp: hp, damage, defense, dodge };
}

/** One of a level's rows, or of the nearest lower level's. If every row is higher, the lowest ones serve. */
export function drawMonster(rows: readonly MonsterRow[], level: number, id: number, random: Stream): Monster {
  const below = rows.reduce((most, row) => (row.level <= level ? Math.max(most, row.level) : most), 0);
  const nearest = below || rows.reduce((least, row) => Math.min(least, row.level), Infinity);
  const peers = rows.filter((row) => row.level === nearest);
  return createMonster(pick(random, peers), level, id);
}
