import type { Looks } from '../../scene/looks.ts';
import { DESERT_ART } from './art/art.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [DESERT_ART],
  moods,
  groundSigns: { quicksand: ['∞∞'], 'false-water': ['~ ', ' ~'] },
  vignettes: {
    desert: ['dune', 'date-palm sphinx mesa skull cactus'],
  },
};
