import type { Looks } from '../../scene/looks.ts';
import { SPELLING_LOOK } from './art/lettering.ts';
import { RELIC_ART } from './art/relics.ts';
import { WORD_ART } from './art/words.ts';

export const looks: Looks = { art: [RELIC_ART, WORD_ART], spelling: SPELLING_LOOK };
