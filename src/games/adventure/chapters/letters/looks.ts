import type { Looks } from '../../scene/looks.ts';
import { LETTERS_ART } from './art/art.ts';

export const looks: Looks = { art: [LETTERS_ART] };
