import type { Amendment } from '../engine/content/chapter.ts';
import type { Zone } from '../engine/state/zone.ts';
import type { World } from '../engine/world/world.ts';
import type { Generate } from './maps.worker.ts';

/**
 * Has a worker generate the places that a hero is near, before they step through. A map depends only on its seed, so
 * the game is the same whether it comes from here or, if the worker is late or broken, is made on the spot.
 */
export class MapsAhead {
  private worker?: Generate;
  private seed?: string;
  /** By place. One that has been asked for and has not come yet is `undefined`. */
  private maps = new Map<string, Zone | undefined>();

  /** Makes each place look here first. */
  readonly amendment: Amendment = ({ places }) => ({
    places: places.all.map((place) => ({
      ...place,
      generate: (seed, content) => this.take(seed, place.id) ?? place.generate(seed, content),
    })),
  });

  prepare(world: World): void {
    const { seed } = world.saga;
    if (seed !== this.seed) [this.seed, this.maps] = [seed, new Map<string, Zone | undefined>()];
    const { maps } = this;
    for (const place of world.placesInReach()) {
      if (maps.has(place) || world.has(place) || !world.content.places.has(place)) continue;
      maps.set(place, undefined);
      this.generate(seed, place).then(
        (zone) => maps.has(place) && maps.set(place, zone),
        () => undefined,
      );
    }
  }

  private async generate(seed: string, place: string): Promise<Zone> {
    const { wrap } = await import('comlink');
    this.worker ??= wrap<Generate>(new Worker(new URL('./maps.worker.ts', import.meta.url), { type: 'module' }));
    return this.worker(seed, place);
  }

  private take(seed: string, place: string): Zone | undefined {
    if (seed !== this.seed) return undefined;
    const zone = this.maps.get(place);
    this.maps.delete(place);
    return zone;
  }
}
