import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { OCEAN_ART } from './art/art.ts';

export const looks: Looks = { art: [OCEAN_ART], moods };
