import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { CITY_ART } from './art/art.ts';

export const looks: Looks = { art: [CITY_ART], moods, cues: { 'city town': 'city' } };
