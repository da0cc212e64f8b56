import type { ChapterEntry } from '../entry.ts';

export default {
  id: 'elites',
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
