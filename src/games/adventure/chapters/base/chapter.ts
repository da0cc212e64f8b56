import type { Chapter } from '../../engine/content/chapter.ts';
import { CLASSES } from './classes.ts';
import { ITEMS } from './items/items.ts';
import { TRAITS } from './traits.ts';
import { WEAPONS } from './weapons.ts';
import { ELEMENTS } from './elements.ts';
import { RECIPES } from './recipes.ts';
import { CROPS, FISHING, HARVESTS } from './land.ts';
import { LOOT } from './loot.ts';
import { PET_BREEDS } from './items/passives.ts';
import { EFFECTS } from './effects.ts';
import { CONDITIONS } from './conditions.ts';
import { PROPS } from './props.ts';
import { bite, eye } from './creatures.ts';

/** The heroes, gear and crafts that every other chapter builds on. */
export const chapter: Chapter = {
  classes: CLASSES,
  items: ITEMS,
  traits: TRAITS,
  weapons: WEAPONS,
  elements: ELEMENTS,
  recipes: RECIPES,
  harvests: HARVESTS,
  crops: CROPS,
  fishing: FISHING,
  loot: LOOT,
  breeds: [eye, ...PET_BREEDS],
  moves: [bite],
  effects: EFFECTS,
  conditions: CONDITIONS,
  props: PROPS,
};
