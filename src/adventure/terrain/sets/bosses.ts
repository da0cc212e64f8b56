import { land, solid, type Terrain } from '../kind.ts';

export const BOSS_TERRAIN: Terrain = {
  grounds: [land('arena-floor', 'Flagstones', '⌠')],
  scenery: [{ ...solid('arena-wall', 'Arena wall', '⌡'), opaque: true }, solid('tumbler', 'Tumbler', 'Ⅰ')],
};
