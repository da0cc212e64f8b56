import { merged, type Chapter } from '../../engine/content/chapter.ts';
import { way } from '../base/props.ts';
import { EARTH_CHIEF } from './chiefs/earth.ts';
import { FIRE_CHIEF } from './chiefs/fire.ts';
import { WATER_CHIEF } from './chiefs/water.ts';
import { SUPERIOR_TOOLS, cofferOf, keyOf, skimming, storesOf } from './goods.ts';
import { TRIBES } from './tribes.ts';
import { WARRIOR_MOVES } from './warriors.ts';

/** What the three tribes have in common. Each realm brings its own tribe's town. */
const COMMON: Chapter = {
  tribes: TRIBES,
  items: [...SUPERIOR_TOOLS, ...TRIBES.map(keyOf)],
  conditions: [skimming],
  loot: TRIBES.map(storesOf),
  moves: WARRIOR_MOVES,
  props: [...TRIBES.map(cofferOf), way('gong', "Chief's gong", 'Challenge')],
};

export const chapter = merged(COMMON, FIRE_CHIEF, WATER_CHIEF, EARTH_CHIEF);
