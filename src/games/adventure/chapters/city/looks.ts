import type { Looks } from '../../scene/looks.ts';
import { CITY_ART } from './art/art.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [CITY_ART],
  moods,
  cues: { 'city town': 'city' },
  vignettes: {
    city: ['paving', 'lamp fountain statue stall topiary'],
  },
};
