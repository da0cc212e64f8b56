import type { Catalog } from '../../../../core/catalog.ts';
import type { Content } from '../content/content.ts';
import type { Zone } from '../state/zone.ts';
import type { Ground, Scenery } from './kind.ts';

export type Layer = 'ground' | 'scenery';

/** The kinds of terrain of one layer of a map. */
export function terrainOf({ grounds, scenery }: Content, layer: Layer): Catalog<Ground | Scenery> {
  return layer === 'ground' ? grounds : scenery;
}

/** A map is saved with the id behind each code, so that chapters may add and reorder terrain freely. */
export function legendOf({ grounds, scenery }: Content): Zone['legend'] {
  return { ground: grounds.ids, scenery: scenery.ids };
}
