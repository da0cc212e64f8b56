import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { WAVES_ART } from './art/arena.ts';
import { RAINBOW_ART } from './art/art.ts';

export const looks: Looks = { art: [WAVES_ART, RAINBOW_ART], moods, cues: { ending: 'rainbow' } };
