import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';

export const looks: Looks = { moods };
