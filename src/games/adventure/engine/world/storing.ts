import type { Chunks } from '../../../../core/game.ts';
import { pack, readChunk } from '../../../../core/pack.ts';
import type { Content } from '../content/content.ts';
import { sagaSchema } from '../state/saga.ts';
import { zoneSchema, type Zone } from '../state/zone.ts';
import { GROUNDS, SCENERY, groundCode, sceneryCode } from '../terrain/kinds.ts';
import { verifyHero, verifyZone } from './verify.ts';
import { World } from './world.ts';

const ZONE_PREFIX = 'zone/';

/** One chunk for the saga, and one for each zone. A zone without heroes is handed over as it was packed. */
export function store(world: World): Chunks {
  const chunks: Record<string, Uint8Array> = { saga: pack(world.saga) };
  for (const [id, bytes] of world.shelved) chunks[ZONE_PREFIX + id] = bytes;
  for (const { zone } of world.stages) chunks[ZONE_PREFIX + zone.id] = pack(zone);
  return chunks;
}

export function restore(content: Content, chunks: Chunks): World {
  const world = new World(content, readChunk(chunks, 'saga', sagaSchema));
  const { heroes } = world.saga;
  for (const name of Object.keys(chunks).filter((candidate) => candidate.startsWith(ZONE_PREFIX))) {
    const zone = readChunk(chunks, name, zoneSchema);
    if (name !== ZONE_PREFIX + zone.id) throw new Error('one of its zones is filed under the wrong name');
    translateTerrain(zone);
    const residents = heroes.filter((hero) => hero.zone === zone.id);
    verifyZone(content, zone, heroes);
    const stage = world.mount(zone);
    for (const hero of residents) stage.add(hero);
  }
  for (const hero of heroes) verifyHero(world, hero);
  world.shelveEmptyZones();
  return world;
}

/** Rewrites a zone's terrain from the codes that it was saved with to today's. */
function translateTerrain(zone: Zone): void {
  const translate = (tiles: Uint8Array, ids: readonly string[], codeOf: (id: string) => number): void => {
    if (tiles.length !== zone.width * zone.height) throw new Error('a map is of the wrong size');
    const codes = ids.map(codeOf);
    for (let tile = 0; tile < tiles.length; tile++) {
      const code = codes[tiles[tile]!];
      if (code === undefined) throw new Error('a map holds unknown terrain');
      tiles[tile] = code;
    }
  };
  translate(zone.ground, zone.legend.ground, groundCode);
  translate(zone.scenery, zone.legend.scenery, sceneryCode);
  zone.legend = { ground: GROUNDS.map((kind) => kind.id), scenery: SCENERY.map((kind) => kind.id) };
}
