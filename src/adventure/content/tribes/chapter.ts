import type { Chapter } from '../chapter.ts';
import { way } from '../props.ts';
import { SUPERIOR_TOOLS, cofferOf, keyOf, skimming, storesOf } from './goods.ts';
import { TRIBES } from './tribes.ts';
import { WARRIOR_MOVES } from './warriors.ts';

/** What the three tribes have in common. Each realm brings its own tribe's town. */
export const TRIBES_CHAPTER: Chapter = {
  tribes: TRIBES,
  items: [...SUPERIOR_TOOLS, ...TRIBES.map(keyOf)],
  conditions: [skimming],
  loot: TRIBES.map(storesOf),
  moves: WARRIOR_MOVES,
  props: [...TRIBES.map(cofferOf), way('gong', "Chief's gong", 'Challenge')],
};
