import type { Chapter } from '../../engine/content/chapter.ts';
import { ending } from './ending.ts';
import { mainStory } from './quest.ts';

export const chapter: Chapter = { quests: [mainStory], ending };
