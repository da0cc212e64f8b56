import type { ChapterEntry } from '../entry.ts';
import { signpost } from './signpost.ts';

export default {
  id: 'hills',
  needs: ['base', 'intro', 'crafts', 'elites', 'arenas', 'spelling'],
  outline: { signposts: [signpost] },
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
