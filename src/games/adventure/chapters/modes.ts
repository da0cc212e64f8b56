import { Catalog } from '../../../core/catalog.ts';
import { casualWith } from './casual/rules/casual.ts';
import { cityWith } from './city/rules/city.ts';
import { freeForAllWith } from './free-for-all/rules/free-for-all.ts';
import { groupsWith } from './groups/rules/groups.ts';
import type { Mode } from '../engine/modes/mode.ts';
import { tribesWith } from './tribe-war/rules/tribes.ts';
import { amended } from '../engine/content/amended.ts';
import { CONTENT } from './index.ts';
import { FREE_FOR_ALL_CHAPTER } from './free-for-all/chapter.ts';
import { TRIBES_MODE_CHAPTER } from './tribe-war/chapter.ts';
import { RAID } from './groups/raid.ts';
import { CAMPAIGN } from './casual/campaign.ts';

/** The online modes, in the lobby's order. A mode that is listed here is served. */
export const MODES = new Catalog<Mode>('mode', [
  cityWith(CONTENT),
  casualWith(CAMPAIGN),
  freeForAllWith(amended(CONTENT, FREE_FOR_ALL_CHAPTER)),
  tribesWith(amended(CONTENT, TRIBES_MODE_CHAPTER)),
  groupsWith(RAID),
]);
