import type { Looks } from '../../scene/looks.ts';
import { ARENA_ART } from './art/art.ts';

export const looks: Looks = { art: [ARENA_ART], groundSigns: { 'arena-floor': ['· '] } };
