import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { JUNGLE_ART } from './art/art.ts';

export const looks: Looks = { art: [JUNGLE_ART], moods };
