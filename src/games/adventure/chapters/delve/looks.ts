import type { Looks } from '../../scene/looks.ts';
import { DELVE_ART } from './art/art.ts';
import { FURNITURE_ART } from './art/furniture.ts';

export const looks: Looks = { art: [DELVE_ART, FURNITURE_ART] };
