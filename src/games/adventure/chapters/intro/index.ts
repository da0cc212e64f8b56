import type { ChapterEntry } from '../entry.ts';

export default {
  id: 'intro',
  needs: ['base'],
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
