import type { Looks } from '../../scene/looks.ts';
import { AETHER_ART } from './art/art.ts';
import { QUESTION_MARK_ART } from './art/question-mark.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [QUESTION_MARK_ART, AETHER_ART],
  moods,
  groundSigns: { cloud: ['░ '], marble: ['░░'], skyway: ['=='] },
  vignettes: {
    aether: ['cloud', 'cloud-tree portal frost-fir star-lamp aether-vein'],
  },
};
