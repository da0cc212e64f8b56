import type { Looks } from '../../scene/looks.ts';
import { GROUPS_ART } from './art/art.ts';

export const looks: Looks = {
  art: [GROUPS_ART],
  vignettes: {
    footnotes: ['floor', 'column groups-portal column torch torch'],
  },
};
