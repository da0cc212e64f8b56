import type { Point } from '../../../../core/grid.ts';
import type { Landscape } from './landscape.ts';
import { stamp, type Key, type Stamp } from './stamp.ts';

/** An authored spot in an open world. */
export interface Site {
  readonly id: string;
  readonly name: string;
  readonly stamp: Stamp;
  /** A road leads from the town to the stamp's landmark `road`. */
  readonly hasRoad?: boolean;
  /** No wild creature comes near. */
  readonly isHaven?: boolean;
  /** The kind of land that it takes the best plot of, or its own score for a plot. Without one, it lies anywhere. */
  readonly seeks?: 'town' | 'heights' | 'forest' | 'shore' | 'solitude' | ((plot: Point, land: Landscape) => number);
  /** It takes a plot in this region while any is left. */
  readonly region?: string;
  /** It lies on this one of the country's spots, and the plots near it stay empty, so it may be of any size. */
  readonly spot?: string;
  /** Readies the land around it, in place of the usual clearing. */
  readonly prepare?: (land: Landscape, centre: Point) => void;
}

export type SitePlan = Partial<Site> & { readonly key?: Key; readonly ground?: string };

/** Returns a function that makes sites from text maps, with a world's usual key and ground. */
export function sitesWith(
  usualKey: Key,
  usualGround?: string,
): (id: string, name: string, map: string, plan?: SitePlan) => Site {
  return (id, name, map, { key, ground = usualGround, ...more } = {}) => ({
    id,
    name,
    stamp: stamp(map, { ...usualKey, ...key }, ground),
    ...more,
  });
}
