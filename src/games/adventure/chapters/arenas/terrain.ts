import { land, solid, type Terrain } from '../../engine/terrain/kind.ts';

export const terrain: Terrain = {
  grounds: [land('arena-floor', 'Flagstones', '⌠'), land('rink', 'Frosted ice', 'Ⅱ'), land('embers', 'Embers', 'Ⅲ')],
  scenery: [
    { ...solid('arena-wall', 'Arena wall', '⌡'), opaque: true },
    solid('tumbler', 'Tumbler', 'Ⅰ'),
    solid('briar', 'Briar', 'Ⅳ'),
    solid('burning-briar', 'Burning briar', 'Ⅴ'),
  ],
};
