import type { ChapterEntry } from '../entry.ts';
import { STORY } from './story.ts';

export default {
  id: 'story',
  outline: { story: STORY },
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
