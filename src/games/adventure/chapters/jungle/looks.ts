import type { Looks } from '../../scene/looks.ts';
import { JUNGLE_ART } from './art/art.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [JUNGLE_ART],
  moods,
  vignettes: {
    jungle: ['moss', 'kapok stone-head banana-plant fern bamboo'],
    grotto: ['grotto-floor', 'mossy-ruin heartwood mossy-rock foxfire stinkhorn'],
  },
};
