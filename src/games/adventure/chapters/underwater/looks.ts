import type { Looks } from '../../scene/looks.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  moods,
  vignettes: {
    underwater: ['seabed', 'kelp sunken-idol sea-fan coral anemone'],
  },
};
