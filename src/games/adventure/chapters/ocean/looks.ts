import type { Looks } from '../../scene/looks.ts';
import { OCEAN_ART } from './art/art.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [OCEAN_ART],
  moods,
  vignettes: {
    ocean: ['water', 'iceberg lighthouse ice-peak driftwood reef'],
  },
};
