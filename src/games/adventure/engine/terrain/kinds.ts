import type { Ground, Scenery, Terrain } from './kind.ts';
import { BOSS_TERRAIN } from '../../chapters/dungeons/bosses/terrain.ts';
import { CITY_TERRAIN } from '../../chapters/city/terrain.ts';
import { DESERT_TERRAIN } from '../../chapters/desert/terrain.ts';
import { DUNGEON_TERRAIN } from '../../chapters/dungeons/terrain.ts';
import { HILLS_TERRAIN } from '../../chapters/base/terrain.ts';
import { JUNGLE_TERRAIN } from '../../chapters/jungle/terrain.ts';
import { LETTER_TERRAIN } from '../../chapters/letters/terrain.ts';
import { OUTLAND_TERRAIN } from '../../chapters/outlands/terrain.ts';
import { OCEAN_TERRAIN } from '../../chapters/ocean/terrain.ts';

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
