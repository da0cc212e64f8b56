import { ripple } from '../../engine/combat/areas.ts';
import { missile } from '../../engine/combat/missiles.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { CLASSES } from './classes.ts';
import { CONDITIONS } from './conditions.ts';
import { bite, eye } from './creatures.ts';
import { DODGE_CONDITIONS } from './dodges.ts';
import { ARMS } from './items/arms.ts';
import { MATERIALS } from './items/materials.ts';
import { SPELLS } from './items/spells.ts';
import { FIRST_TOOLS } from './items/tools.ts';
import { SCALING } from './journey.ts';
import { CROPS, FISHING, HARVESTS } from './land.ts';
import { PROPS } from './props.ts';
import { WEAPONS } from './weapons.ts';

/** The heroes, gear and land that every other chapter builds on. */
export const chapter: Chapter = {
  scaling: SCALING,
  classes: CLASSES,
  items: [...MATERIALS, ...FIRST_TOOLS, ...ARMS, ...SPELLS],
  weapons: WEAPONS,
  harvests: HARVESTS,
  crops: CROPS,
  fishing: FISHING,
  breeds: [eye],
  moves: [bite],
  effects: [
    missile('arrow', { pace: 1, kind: 'ranged' }),
    missile('spark', { pace: 2, kind: 'ranged' }),
    ripple('wave'),
  ],
  conditions: [...CONDITIONS, ...DODGE_CONDITIONS],
  props: PROPS,
};
