import type { ChapterEntry } from '../entry.ts';

export default {
  id: 'spelling',
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
