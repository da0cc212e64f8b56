import { Catalog } from '../../core/catalog.ts';
import type { Content } from '../rule-book.ts';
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
import { CROPS, FISHING, HARVESTS } from './land.ts';
import { LOOT } from './loot.ts';
import { HILLS_QUESTS, hills } from './places/hills.ts';
import { INTRO_SIGNS, firstSteps, guide, intro } from './places/intro.ts';
import { mine, rockBottom } from './places/mine.ts';
import { PROPS } from './props.ts';
import { RECIPES } from './recipes.ts';
import { TRAITS } from './traits.ts';
import { WEAPONS } from './weapons.ts';

const FOLK = [guide, ...TOWNSFOLK, ...TRADESFOLK, ...TEACHERS, bard, ...CAMPERS];

export const CONTENT: Content = {
  classes: new Catalog('class', CLASSES),
  items: new Catalog('item', ITEMS),
  traits: new Catalog('trait', TRAITS),
  weapons: new Catalog('weapon type', WEAPONS),
  elements: new Catalog('element', ELEMENTS),
  recipes: new Catalog('recipe', RECIPES),
  harvests: new Catalog('harvest', HARVESTS),
  crops: new Catalog('crop', CROPS),
  fishing: FISHING,
  loot: new Catalog('loot table', LOOT),
  breeds: new Catalog('creature', [...CREATURES, ...PET_BREEDS, ...FOLK.map(({ breed }) => breed)]),
  moves: new Catalog('move', MOVES),
  effects: new Catalog('effect', EFFECTS),
  conditions: new Catalog('condition', CONDITIONS),
  props: new Catalog('prop', PROPS),
  scripts: new Catalog('script', [
    ...FOLK.map(({ script }) => script),
    ...INTRO_SIGNS,
    ...FIXTURES,
    nomadsChest,
    warTable,
  ]),
  quests: new Catalog('quest', [firstSteps, ...HILLS_QUESTS, rockBottom, ...FOLK.flatMap(({ quests }) => quests)]),
  places: new Catalog('place', [intro, hills, mine]),
  firstPlace: intro.id,
};
