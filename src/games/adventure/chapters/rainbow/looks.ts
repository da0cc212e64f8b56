import type { Looks } from '../../scene/looks.ts';
import { WAVES_ART } from './art/arena.ts';
import { RAINBOW_ART } from './art/art.ts';
import { moods } from './music.ts';

export const looks: Looks = {
  art: [WAVES_ART, RAINBOW_ART],
  moods,
  cues: { ending: 'rainbow' },
  vignettes: {
    rainbow: ['violet-band', 'lolly-tree portal glass-spire pinwheel paint-pot'],
    arena: ['arena-floor', 'column arena-gong column torch torch'],
  },
};
