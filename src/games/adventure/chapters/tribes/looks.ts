import type { Looks } from '../../scene/looks.ts';
import { TRIBES_ART } from './art/art.ts';

export const looks: Looks = { art: [TRIBES_ART] };
