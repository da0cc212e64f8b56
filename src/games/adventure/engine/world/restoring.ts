import type { Chunks } from '../../../../core/game.ts';
import { readChunk } from '../../../../core/pack.ts';
import type { Content } from '../content/content.ts';
import { sagaSchema } from '../state/saga.ts';
import { zoneSchema, type Zone } from '../state/zone.ts';
import { legendOf, terrainOf } from '../terrain/codes.ts';
import { ZONE_PREFIX } from './storing.ts';
import { verifyHero, verifyZone } from './verify.ts';
import { World } from './world.ts';

export function restore(content: Content, chunks: Chunks): World {
  const world = new World(content, readChunk(chunks, 'saga', sagaSchema));
  const { heroes } = world.saga;
  for (const name of Object.keys(chunks).filter((candidate) => candidate.startsWith(ZONE_PREFIX))) {
    const zone = readChunk(chunks, name, zoneSchema);
    if (name !== ZONE_PREFIX + zone.id) throw new Error('one of its zones is filed under the wrong name');
    translateTerrain(content, zone);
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
export function translateTerrain(content: Content, zone: Zone): void {
  for (const layer of ['ground', 'scenery'] as const) {
    const tiles = zone[layer];
    if (tiles.length !== zone.width * zone.height) throw new Error('a map is of the wrong size');
    const codes = zone.legend[layer].map((id) => terrainOf(content, layer).indexOf(id));
    for (let tile = 0; tile < tiles.length; tile++) {
      const code = codes[tiles[tile]!];
      if (code === undefined) throw new Error('a map holds unknown terrain');
      tiles[tile] = code;
    }
  }
  zone.legend = legendOf(content);
}
