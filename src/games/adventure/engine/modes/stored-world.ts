// A shared world without its heroes, who are stored as characters. Its chunks are those of a solo save, so the same
// migrations bring both up to date.
import * as z from 'zod/mini';
import type { Chunks } from '../../../../core/game.ts';
import { pack, readChunk, unpack } from '../../../../core/pack.ts';
import { whole } from '../../../../core/schema.ts';
import { sagaSchema } from '../state/saga.ts';
import { FIRST_ZONE_ID } from '../state/units.ts';
import { zoneSchema, type Zone } from '../state/zone.ts';
import { MIGRATIONS } from '../world/migrations.ts';
import { translateTerrain } from '../world/restoring.ts';
import { ZONE_PREFIX } from '../world/storing.ts';
import { verifyZone } from '../world/verify.ts';
import type { SharedWorld } from './shared-world.ts';

export const WORLD_VERSION = MIGRATIONS.length + 1;
/** A gap in time tells each fight that everyone had left it. */
const GAP_TICKS = 2;

const storedSagaSchema = z.extend(z.omit(sagaSchema, { heroes: true, visit: true }), { lastId: whole() });

/** What a hero has put down is stored with its character, and its pet, its shots and its loot go when it does. */
function withoutHeroes(zone: Zone): Zone {
  return {
    ...zone,
    seen: {},
    creatures: zone.creatures.filter(({ owner }) => owner === undefined),
    drops: zone.drops.filter(({ owner, leftBy }) => (owner ?? leftBy) === undefined),
    effects: zone.effects.filter(({ owner }) => owner === 0 || owner >= FIRST_ZONE_ID),
  };
}

/** The shelved zones that have been handed out to be stored, or have come from storage. */
const stored = new WeakSet<Uint8Array>();

/** The saga, and the zones that may have changed since the last call. */
export function changesTo(world: SharedWorld): Chunks {
  const chunks: Record<string, Uint8Array> = { saga: pack({ ...world.saga, heroes: [], lastId: world.lastId }) };
  for (const { zone } of world.stages) chunks[ZONE_PREFIX + zone.id] = pack(withoutHeroes(zone));
  for (const [id, bytes] of world.shelved) {
    if (!world.visited.has(id) || stored.has(bytes)) continue;
    chunks[ZONE_PREFIX + id] = pack(withoutHeroes(unpack(bytes) as Zone));
    stored.add(bytes);
  }
  return chunks;
}

/** Changes when a hero takes something that lay in the world for anyone, or moves to another zone. */
export function takingsIn({ stages }: SharedWorld): string {
  const isForAnyone = ({ owner, leftBy }: Zone['drops'][number]): boolean => (owner ?? leftBy) === undefined;
  return stages.map(({ zone }) => `${zone.id} ${zone.props.length} ${zone.drops.filter(isForAnyone).length}`).join();
}

/** Fills a world that nobody has entered yet. Throws if the chunks are damaged. */
export function restoreWorld(world: SharedWorld, version: number, given: Chunks): void {
  if (version > WORLD_VERSION) throw new Error('a newer Glyphbound has written it');
  const chunks = MIGRATIONS.slice(version - 1).reduce((older, migrate) => migrate(older), given);
  const { lastId, ...saga } = readChunk(chunks, 'saga', storedSagaSchema);
  Object.assign(world.saga, saga, { tick: saga.tick + GAP_TICKS });
  world.lastId = lastId;
  for (const name of Object.keys(chunks).filter((each) => each.startsWith(ZONE_PREFIX))) {
    const zone = readChunk(chunks, name, zoneSchema);
    translateTerrain(world.content, zone);
    verifyZone(world.content, zone, []);
    const bytes = pack(zone);
    world.shelved.set(zone.id, bytes);
    world.visited.add(zone.id);
    // A zone of an older version must be written again, in today's.
    if (version === WORLD_VERSION) stored.add(bytes);
  }
}
