import type { Chapter } from '../../engine/content/chapter.ts';
import { CLASSES } from './classes.ts';
import { CONDITIONS } from './conditions.ts';
import { bite, eye } from './creatures.ts';
import { EFFECTS } from './effects.ts';
import { ELEMENTS } from './elements.ts';
import { ARMS } from './items/arms.ts';
import { MATERIALS } from './items/materials.ts';
import { SPELLS } from './items/spells.ts';
import { TOOLS } from './items/tools.ts';
import { CROPS, FISHING, HARVESTS } from './land.ts';
import { LOOT } from './loot.ts';
import { PROPS } from './props.ts';
import { TRAITS } from './traits.ts';
import { WEAPONS } from './weapons.ts';

/** The heroes, gear and land that every other chapter builds on. */
export const chapter: Chapter = {
  classes: CLASSES,
  items: [...MATERIALS, ...TOOLS, ...ARMS, ...SPELLS],
  traits: TRAITS,
  weapons: WEAPONS,
  elements: ELEMENTS,
  harvests: HARVESTS,
  crops: CROPS,
  fishing: FISHING,
  loot: LOOT,
  breeds: [eye],
  moves: [bite],
  effects: EFFECTS,
  conditions: CONDITIONS,
  props: PROPS,
};
