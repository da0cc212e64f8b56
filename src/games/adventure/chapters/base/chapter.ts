import { nomad } from '../hills/nomad.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { CLASSES } from './classes.ts';
import { CONDITIONS } from './conditions.ts';
import { CREATURES, MOVES } from '../hills/creatures.ts';
import { EFFECTS } from './effects.ts';
import { ELEMENTS } from './elements.ts';
import { CAMPERS, nomadsChest } from '../hills/folk/camps.ts';
import { FIXTURES } from '../hills/folk/fixtures.ts';
import { bard, warTable } from '../hills/folk/tavern.ts';
import { TEACHERS } from '../hills/folk/teachers.ts';
import { TOWNSFOLK } from '../hills/folk/town.ts';
import { TRADESFOLK } from '../hills/folk/trades.ts';
import { ITEMS } from './items/items.ts';
import { PET_BREEDS } from './items/passives.ts';
import { CROPS, HARVESTS } from './land.ts';
import { LOOT } from './loot.ts';
import { HILLS_QUESTS, hills } from '../hills/hills.ts';
import { INTRO_SIGNS, firstSteps, guide, intro } from '../intro/intro.ts';
import { mine, rockBottom } from '../hills/mine.ts';
import { RING_PROPS, cityPortal } from '../hills/ring.ts';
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
