import type { Looks } from '../../scene/looks.ts';
import { TRIBES_ART } from './art/art.ts';

export const looks: Looks = {
  art: [TRIBES_ART],
  vignettes: {
    'water-circle': ['aqua-soil', 'standing-stone water-gate standing-stone reeds ice-crystal'],
    'fire-circle': ['hardpan', 'standing-stone fire-gate standing-stone fire-bowl cactus'],
    'earth-circle': ['moss', 'standing-stone earth-gate standing-stone fern mossy-rock'],
  },
};
