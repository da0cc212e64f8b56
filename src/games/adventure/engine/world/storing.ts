import type { Chunks } from '../../../../core/game.ts';
import { pack } from '../../../../core/pack.ts';
import { World } from './world.ts';

export const ZONE_PREFIX = 'zone/';
/** The page must know the version that it stores before it has fetched the migrations. */
export const MIGRATION_COUNT = 1;

/** One chunk for the saga, and one for each zone. A zone without heroes is handed over as it was packed. */
export function store(world: World): Chunks {
  const chunks: Record<string, Uint8Array> = { saga: pack(world.saga) };
  for (const [id, bytes] of world.shelved) chunks[ZONE_PREFIX + id] = bytes;
  for (const { zone } of world.stages) chunks[ZONE_PREFIX + zone.id] = pack(zone);
  return chunks;
}
