import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { QUESTION_MARK_ART } from './art/question-mark.ts';
import { AETHER_ART } from './art/art.ts';

export const looks: Looks = {
  art: [QUESTION_MARK_ART, AETHER_ART],
  moods,
  groundSigns: { cloud: ['░ '], marble: ['░░'], skyway: ['=='] },
};
