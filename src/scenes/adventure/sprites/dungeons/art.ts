import type { Art } from '../art.ts';
import { DUNGEON_GROUNDS, DUNGEON_SCENERY } from './terrain.ts';

export const DUNGEON_ART: Partial<Art> = { grounds: DUNGEON_GROUNDS, scenery: DUNGEON_SCENERY };
