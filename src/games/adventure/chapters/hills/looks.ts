import type { Looks } from '../../scene/looks.ts';
import { CREATURE_LOOKS } from './art/creatures.ts';
import { FOLK_LOOKS } from './art/folk.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [{ creatures: CREATURE_LOOKS, folk: FOLK_LOOKS }],
  moods,
  cues: { anywhere: 'hills', 'hills town': 'town', 'hills night': 'night' },
  vignettes: {
    hills: ['grass', 'oak well apple-tree wheat flower'],
    mine: ['stone', 'iron-vein ladder gold-vein torch ore-rock'],
  },
};
