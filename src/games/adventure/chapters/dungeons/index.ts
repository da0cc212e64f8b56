import type { ChapterEntry } from '../entry.ts';
import { signpost } from './signpost.ts';
import { terrain } from './terrain.ts';

export default {
  id: 'dungeons',
  outline: { ...terrain, signposts: [signpost] },
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
