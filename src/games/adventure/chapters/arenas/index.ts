import type { ChapterEntry } from '../entry.ts';
import { terrain } from './terrain.ts';

export default {
  id: 'arenas',
  outline: terrain,
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
