import type { Chapter } from '../../engine/content/chapter.ts';
import { INTRO_SIGNS, firstSteps, guide, intro } from './intro.ts';

export const chapter: Chapter = {
  firstPlace: intro.id,
  places: [intro],
  quests: [firstSteps],
  folk: [guide],
  scripts: INTRO_SIGNS,
};
