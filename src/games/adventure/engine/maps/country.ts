import type { Point } from '../../../../core/grid.ts';
import type { Stream } from '../../../../core/random.ts';
import type { Gait } from '../terrain/footing.ts';
import { NO_SCENERY } from '../terrain/kind.ts';
import type { Landscape } from './landscape.ts';

/** The land of one open world on one seed. A `roll` is a tile's own number below 1000. */
export interface Country {
  /** Paints one tile of the untouched land. */
  paint(x: number, y: number, roll: number): void;
  /** Paints one tile of the room that is made around a site. */
  clear(x: number, y: number, roll: number): void;
  /** Shuts an open tile that no hero can get to. */
  fill(x: number, y: number): void;
  /** What lakes and rivers are made of. Rivers end in the `sea`. */
  readonly waters: {
    readonly water: string;
    readonly sea: string;
    readonly reeds: string;
    /** The usual bank of a lake, and its beaches. */
    readonly banks: readonly [string, string];
  };
  /** Roads are bridged over water, and over the grounds in `spans`. */
  readonly roads: { readonly ground: string; readonly bridge: string; readonly spans?: readonly string[] };
  /** How heroes get about, which decides what is in reach. They wade unless it says otherwise. */
  readonly gait?: Gait;
  /** The middle of the town. It is near the middle of the map unless this says otherwise. */
  readonly centre?: Point;
  /** The id of the region that a tile lies in. */
  regionAt?(x: number, y: number): string;
  /** Points that sites may ask for by name, such as the crater of a volcano. */
  readonly spots?: Readonly<Record<string, Point>>;
  /** Runs when the sites and roads are laid, before trails are cut to whatever is out of reach. */
  shape?(): void;
  /** Runs last, before creatures are put in. It must shut no way. */
  finish?(): void;
}

/** Makes a country from a seed's fields, which it may add to with `random`. */
export type CountryPlan = (land: Landscape, random: Stream) => Country;

/** How many tiles in a thousand get each kind of scenery. */
export type Sprinkle = Readonly<Record<string, number>>;

/** A table of a thousand scenery ids, to be indexed by a roll. */
export function tableOf(sprinkle: Sprinkle): readonly string[] {
  const table = new Array<string>(1000).fill(NO_SCENERY);
  let at = 0;
  for (const [id, count] of Object.entries(sprinkle)) table.fill(id, at, (at += count));
  return table;
}
