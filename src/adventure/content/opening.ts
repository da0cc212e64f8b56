import { nomad } from './bosses/nomad.ts';
import type { Chapter } from './chapter.ts';
import { CLASSES } from './classes.ts';
import { CONDITIONS } from './conditions.ts';
import { CREATURES, MOVES } from './creatures.ts';
import { EFFECTS } from './effects.ts';
import { ELEMENTS } from './elements.ts';
import { CAMPERS, nomadsChest } from './folk/camps.ts';
import { FIXTURES } from './folk/fixtures.ts';
import { bard, warTable } from './folk/tavern.ts';
import { TEACHERS } from './folk/teachers.ts';
import { TOWNSFOLK } from './folk/town.ts';
import { TRADESFOLK } from './folk/trades.ts';
import { ITEMS } from './items/items.ts';
import { PET_BREEDS } from './items/passives.ts';
import { CROPS, HARVESTS } from './land.ts';
import { LOOT } from './loot.ts';
import { HILLS_QUESTS, hills } from './places/hills.ts';
import { INTRO_SIGNS, firstSteps, guide, intro } from './places/intro.ts';
import { mine, rockBottom } from './places/mine.ts';
import { RING_PROPS, cityPortal } from './places/ring.ts';
import { PROPS } from './props.ts';
import { RECIPES } from './recipes.ts';
import { TRAITS } from './traits.ts';
import { WEAPONS } from './weapons.ts';

/** The Intro and the Hills, with the heroes, gear and crafts that every later chapter builds on. */
export const OPENING: Chapter = {
  classes: CLASSES,
  items: ITEMS,
  traits: TRAITS,
  weapons: WEAPONS,
  elements: ELEMENTS,
  recipes: RECIPES,
  harvests: HARVESTS,
  crops: CROPS,
  loot: LOOT,
  breeds: [...CREATURES, ...PET_BREEDS],
  moves: MOVES,
  effects: EFFECTS,
  conditions: CONDITIONS,
  props: [...PROPS, ...RING_PROPS],
  folk: [guide, ...TOWNSFOLK, ...TRADESFOLK, ...TEACHERS, bard, ...CAMPERS],
  scripts: [...INTRO_SIGNS, ...FIXTURES, nomadsChest, warTable, cityPortal],
  quests: [firstSteps, ...HILLS_QUESTS, rockBottom],
  bosses: [nomad],
  places: [intro, hills, mine],
};
