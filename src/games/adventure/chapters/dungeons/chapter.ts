import { merged, type Chapter } from '../../engine/content/chapter.ts';
import type { Item } from '../../engine/items/item.ts';
import { ANIMALS, ANIMAL_MOVES, poisoned } from './animals.ts';
import { SET_PIECES } from './bosses/set-pieces.ts';
import { CHAMPIONS } from './champions.ts';
import { DUNGEON_QUESTS, FLOORS } from './dungeons.ts';
import { ROOM_PROPS, doorkeeper, pedlar } from './furniture.ts';
import { LURKERS } from './lurkers.ts';
import { DUNGEON_LOOT } from './supplies.ts';

const seal: Item = {
  id: 'barrow-seal',
  name: 'Barrow seal',
  text: 'Taken from the Serpent. The Elder gives the Gold key for it.',
  tier: 'epic',
  kept: 'purse',
};

/** The four dungeons, with their animals, champions and furniture. */
const ROOMS: Chapter = {
  items: [seal],
  loot: DUNGEON_LOOT,
  breeds: [...Object.values(ANIMALS), ...CHAMPIONS.map(({ breed }) => breed)],
  moves: ANIMAL_MOVES,
  conditions: [poisoned],
  props: ROOM_PROPS,
  folk: [doorkeeper, pedlar],
  quests: DUNGEON_QUESTS,
  bosses: CHAMPIONS.map(({ boss }) => boss),
  places: FLOORS,
};

export const chapter = merged(ROOMS, LURKERS, SET_PIECES);
