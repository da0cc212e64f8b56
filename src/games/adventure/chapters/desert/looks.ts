import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { DESERT_ART } from './art/art.ts';

export const looks: Looks = {
  art: [DESERT_ART],
  moods,
  groundSigns: { quicksand: ['∞∞'], 'false-water': ['~ ', ' ~'] },
};
