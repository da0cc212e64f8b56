import type { Looks } from '../../scene/looks.ts';
import { dressed } from '../base/art/folk.ts';
import { moods } from './music.ts';
import { WORD_EFFECT_LOOKS, WORD_LOOK } from './art/word.ts';

const guide = dressed(
  4,
  6,
  "• 15 -1 -8 | • 15 11 -8 | ▬ 15 3 -10 | ▬ 15 8 -10 | ♠ 15 5 -9 | ~ 7 3 -3 | • 12 5 -10 | ▬ 15 4 -2 | ▬ 15 7 -2 | ~ 7 5 5 | ' 15 12 8",
  '│ 6 14 0 | • 14 14 3 | ○ 14 14 -11 | • 14 14 -11 | . 15 14 -14',
);

export const looks: Looks = {
  art: [{ folk: { guide }, creatures: { 'loose-word': WORD_LOOK }, effects: WORD_EFFECT_LOOKS }],
  moods,
  vignettes: {
    intro: ['grass', 'pine sign oak flower bush'],
  },
};
