import type { Direction } from '../../../../core/grid.ts';

/** What a tile is made of. */
export interface Ground {
  readonly id: string;
  readonly name: string;
  /** The character for it in a text map. */
  readonly sign: string;
  /** Only what flies can cross a gulf. */
  readonly footing: 'land' | 'water' | 'deep' | 'gulf' | 'none';
  /** How long a step onto it takes, in percent. */
  readonly toll: number;
  /** It burns whoever touches it, and bears those who cannot burn. */
  readonly isMolten?: boolean;
  /** It lies under a roof, and is learnt only by going in. */
  readonly indoors?: boolean;
  /** Whoever steps on it slides on. */
  readonly slippery?: boolean;
  /** A current, which speeds a step with it and slows a step against it. */
  readonly flow?: Direction;
  /** Whom its current sweeps along: heroes who stop swimming, or every hero, so that there is no way up it. */
  readonly carries?: 'idlers' | 'always';
  /** The ground that rain turns it into, until the sky clears. */
  readonly flooded?: string;
  /** The ground that snow turns it into, until the thaw. */
  readonly frozen?: string;
  /** It is missing, or about to be, but will soon be whole again. */
  readonly mends?: boolean;
  /** Gear may stain it for a while. Ground that a rule depends on, such as ice, is not stained. */
  readonly stains?: boolean;
}

/** What stands on a tile. */
export interface Scenery {
  readonly id: string;
  readonly name: string;
  readonly sign: string;
  readonly solid: boolean;
  readonly opaque?: boolean;
  /** Nobody built it, so flies and cloaks pass through it, and void erases it. */
  readonly natural?: boolean;
  /** It is rock or ice too high to fly over or to erase. Only a cloak passes through it. */
  readonly isMassive?: boolean;
  readonly burns?: boolean;
  /** It hides whoever stands in it. */
  readonly conceals?: boolean;
  /** How many tiles around it are lit at night. */
  readonly light?: number;
}

/** The terrain that one chapter adds. */
export interface Terrain {
  readonly grounds: readonly Ground[];
  readonly scenery: readonly Scenery[];
}

/** The id of the scenery of a bare tile. Its code is 0, as is that of the ground beyond a map's edge. */
export const NO_SCENERY = 'none';

export const land = (id: string, name: string, sign: string, toll = 100): Ground => ({
  id,
  name,
  sign,
  footing: 'land',
  toll,
});

export const open = (id: string, name: string, sign: string, toll = 100): Ground => ({
  ...land(id, name, sign, toll),
  stains: true,
});

export const solid = (id: string, name: string, sign: string): Scenery => ({ id, name, sign, solid: true });
export const stone = (id: string, name: string, sign: string): Scenery => ({ ...solid(id, name, sign), natural: true });
export const plant = (id: string, name: string, sign: string): Scenery => ({ ...stone(id, name, sign), burns: true });
export const low = (id: string, name: string, sign: string): Scenery => ({ id, name, sign, solid: false });
export const gulf = (id: string, name: string, sign: string): Ground => ({
  id,
  name,
  sign,
  footing: 'gulf',
  toll: 100,
});
