import type { ChapterEntry } from '../entry.ts';
import { terrain } from './terrain.ts';

export default {
  id: 'base',
  outline: terrain,
  rules: () => import('./chapter.ts'),
  looks: () => import('./looks.ts'),
} satisfies ChapterEntry;
