import type { Signpost } from '../../engine/maps/place.ts';
import { timesDone } from '../../engine/quests/deeds.ts';

export const signpost = {
  id: 'barrow',
  name: 'Barrow',
  from: 'hills',
  barred: (hero) => (timesDone(hero, 'talk:chief') > 0 ? undefined : 'Nobody goes down without a word from the Chief.'),
} satisfies Signpost;
