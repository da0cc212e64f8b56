import { moods } from './music.ts';
import type { Looks } from '../../scene/looks.ts';
import { CREATURE_LOOKS } from './art/creatures.ts';
import { FOLK_LOOKS } from './art/folk.ts';

export const looks: Looks = {
  art: [{ creatures: CREATURE_LOOKS, folk: FOLK_LOOKS }],
  moods,
  cues: { anywhere: 'hills', 'hills town': 'town', 'hills night': 'night' },
};
