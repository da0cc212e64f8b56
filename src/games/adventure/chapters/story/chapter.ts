import { ending } from './ending.ts';
import { mainStory } from './quest.ts';
import type { Chapter } from '../../engine/content/chapter.ts';

export const chapter: Chapter = { quests: [mainStory], ending };
