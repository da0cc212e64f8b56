import type { Chapter } from '../../engine/content/chapter.ts';
import { haloScript } from '../../engine/hero/halos.ts';
import { ACCESSORIES } from './accessories.ts';
import { ACTIVES } from './actives.ts';
import { EFFECTS } from './effects.ts';
import { ELEMENTS } from './elements.ts';
import { PALE_LOCKET } from './locket.ts';
import { LOOT } from './loot.ts';
import { LAST_BREATH, MASTERIES } from './masteries.ts';
import { METAL_ARMS } from './metals.ts';
import { DULLNESS, PASSIVES, PET_BREEDS } from './passives.ts';
import { RECIPES } from './recipes.ts';
import { TOOLS } from './tools.ts';
import { TRAITS } from './traits.ts';
import { WARD_CONDITIONS, WARD_SPELLS } from './wards.ts';

/** The recipes, and the gear, tools and loot that no hero has in the first minutes. */
export const chapter: Chapter = {
  items: [...TOOLS, ...METAL_ARMS, ...ACCESSORIES, PALE_LOCKET, ...WARD_SPELLS, ...ACTIVES, ...PASSIVES, ...MASTERIES],
  conditions: [...WARD_CONDITIONS, LAST_BREATH, ...DULLNESS],
  traits: TRAITS,
  elements: ELEMENTS,
  effects: EFFECTS,
  loot: LOOT,
  scripts: [haloScript],
  recipes: RECIPES,
  breeds: PET_BREEDS,
};
