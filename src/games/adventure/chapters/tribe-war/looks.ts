import type { Looks } from '../../scene/looks.ts';
import { CONTEST_ART } from './art/art.ts';

export const looks: Looks = { art: [CONTEST_ART] };
