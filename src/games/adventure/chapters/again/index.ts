import type { ChapterEntry } from '../entry.ts';

export default { id: 'again', rules: () => import('./chapter.ts') } satisfies ChapterEntry;
