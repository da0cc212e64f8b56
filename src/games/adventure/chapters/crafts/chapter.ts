import type { Chapter } from '../../engine/content/chapter.ts';
import { ACCESSORIES } from './accessories.ts';
import { ACTIVES } from './actives.ts';
import { PALE_LOCKET } from './locket.ts';
import { PASSIVES, PET_BREEDS } from './passives.ts';
import { RECIPES } from './recipes.ts';

/** The recipes, and the gear that no hero has in the first minutes. */
export const chapter: Chapter = {
  items: [...ACCESSORIES, PALE_LOCKET, ...ACTIVES, ...PASSIVES],
  recipes: RECIPES,
  breeds: PET_BREEDS,
};
