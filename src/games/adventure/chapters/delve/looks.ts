import type { Looks } from '../../scene/looks.ts';
import { DELVE_ART } from './art/art.ts';

export const looks: Looks = { art: [DELVE_ART] };
