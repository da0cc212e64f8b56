import type { ChapterEntry } from '../entry.ts';

export default {
  id: 'practice',
  rules: () => import('./chapter.ts'),
} satisfies ChapterEntry;
