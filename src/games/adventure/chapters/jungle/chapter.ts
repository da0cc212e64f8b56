import { missile } from '../../engine/combat/missiles.ts';
import { merged, type Chapter } from '../../engine/content/chapter.ts';
import { JUNGLE_BREEDS, JUNGLE_MOVES } from './beasts.ts';
import { CAMP_FOLK, NEUTRAL_FOLK } from './folk.ts';
import { JUNGLE_HARVESTS, JUNGLE_LOOT, mango } from './goods.ts';
import { byMushroomLight, grotto } from './grotto.ts';
import { jungle, rootAndBranch } from './jungle.ts';
import { EARTH_TOWN } from './tribe.ts';
import { lurking } from './undergrowth.ts';
import { JUNGLE_PROPS, JUNGLE_SCRIPTS } from './wonders.ts';

export const chapter: Chapter = merged(EARTH_TOWN, CAMP_FOLK, {
  places: [jungle, grotto],
  quests: [rootAndBranch, byMushroomLight],
  folk: NEUTRAL_FOLK,
  breeds: JUNGLE_BREEDS,
  scripts: JUNGLE_SCRIPTS,
  props: JUNGLE_PROPS,
  moves: JUNGLE_MOVES,
  effects: ['venom-dart', 'thrown-mango'].map((id) => missile(id, { pace: 2, kind: 'ranged' })),
  conditions: [lurking],
  items: [mango],
  harvests: JUNGLE_HARVESTS,
  loot: JUNGLE_LOOT,
});
