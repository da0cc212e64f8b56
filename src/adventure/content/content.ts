import { Catalog } from '../../core/catalog.ts';
import type { Content } from '../rule-book.ts';
import { CLASSES } from './classes.ts';
import { CONDITIONS } from './conditions.ts';
import { CREATURES, MOVES } from './creatures.ts';
import { EFFECTS } from './effects.ts';
import { TOWNSFOLK, TOWN_SIGNS } from './folk/town.ts';
import { ITEMS } from './items.ts';
import { LOOT } from './loot.ts';
import { hills, theLockedDoor } from './places/hills.ts';
import { INTRO_SIGNS, firstSteps, guide, intro } from './places/intro.ts';
import { PROPS } from './props.ts';
import { TRAITS } from './traits.ts';
import { WEAPONS } from './weapons.ts';

const FOLK = [guide, ...TOWNSFOLK];

export const CONTENT: Content = {
  classes: new Catalog('class', CLASSES),
  items: new Catalog('item', ITEMS),
  traits: new Catalog('trait', TRAITS),
  weapons: new Catalog('weapon type', WEAPONS),
  loot: new Catalog('loot table', LOOT),
  breeds: new Catalog('creature', [...CREATURES, ...FOLK.map(({ breed }) => breed)]),
  moves: new Catalog('move', MOVES),
  effects: new Catalog('effect', EFFECTS),
  conditions: new Catalog('condition', CONDITIONS),
  props: new Catalog('prop', PROPS),
  scripts: new Catalog('script', [...FOLK.map(({ script }) => script), ...INTRO_SIGNS, ...TOWN_SIGNS]),
  quests: new Catalog('quest', [firstSteps, theLockedDoor]),
  places: new Catalog('place', [intro, hills]),
  firstPlace: intro.id,
};
