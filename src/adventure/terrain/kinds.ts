import type { Ground, Scenery, Terrain } from './kind.ts';
import { BOSS_TERRAIN } from './sets/bosses.ts';
import { CITY_TERRAIN } from './sets/city.ts';
import { DESERT_TERRAIN } from './sets/desert.ts';
import { DUNGEON_TERRAIN } from './sets/dungeons.ts';
import { HILLS_TERRAIN } from './sets/hills.ts';
import { JUNGLE_TERRAIN } from './sets/jungle.ts';
import { LETTER_TERRAIN } from './sets/letters.ts';
import { OUTLAND_TERRAIN } from './sets/outlands.ts';
import { OCEAN_TERRAIN } from './sets/ocean.ts';

export type { Ground, Scenery } from './kind.ts';

const SETS: readonly Terrain[] = [
  HILLS_TERRAIN,
  DESERT_TERRAIN,
  JUNGLE_TERRAIN,
  BOSS_TERRAIN,
  DUNGEON_TERRAIN,
  OCEAN_TERRAIN,
  LETTER_TERRAIN,
  CITY_TERRAIN,
  OUTLAND_TERRAIN,
];

export const GROUNDS: readonly Ground[] = SETS.flatMap(({ grounds }) => grounds);
export const SCENERY: readonly Scenery[] = SETS.flatMap(({ scenery }) => scenery);

function codeIn(kinds: readonly { id: string }[], id: string): number {
  const code = kinds.findIndex((kind) => kind.id === id);
  if (code < 0) throw new Error(`No terrain has the id "${id}".`);
  return code;
}

/** Codes are positions in today's lists. A save holds the ids behind its codes, so the lists may change freely. */
export function groundCode(id: string): number {
  return codeIn(GROUNDS, id);
}

export function sceneryCode(id: string): number {
  return codeIn(SCENERY, id);
}

export const NO_SCENERY = sceneryCode('none');
