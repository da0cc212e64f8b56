import type { Chapter } from '../../engine/content/chapter.ts';
import { CREATURES, MOVES } from './creatures.ts';
import { CAMPERS, nomadsChest } from './folk/camps.ts';
import { FIXTURES } from './folk/fixtures.ts';
import { bard, warTable } from './folk/tavern.ts';
import { TEACHERS } from './folk/teachers.ts';
import { TOWNSFOLK } from './folk/town.ts';
import { TRADESFOLK } from './folk/trades.ts';
import { HILLS_QUESTS, hills } from './hills.ts';
import { mine, rockBottom } from './mine.ts';
import { nomad } from './nomad.ts';
import { RING_PROPS, cityPortal } from './ring.ts';

export const chapter: Chapter = {
  places: [hills, mine],
  quests: [...HILLS_QUESTS, rockBottom],
  folk: [...TOWNSFOLK, ...TRADESFOLK, ...TEACHERS, bard, ...CAMPERS],
  scripts: [...FIXTURES, nomadsChest, warTable, cityPortal],
  breeds: CREATURES,
  moves: MOVES,
  props: RING_PROPS,
  bosses: [nomad],
};
