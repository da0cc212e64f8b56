import { Catalog } from '../../core/catalog.ts';
import { casualWith } from '../modes/casual/casual.ts';
import { cityWith } from '../modes/city/city.ts';
import { freeForAllWith } from '../modes/free-for-all/free-for-all.ts';
import { groupsWith } from '../modes/groups/groups.ts';
import type { Mode } from '../modes/mode.ts';
import { tribesWith } from '../modes/tribes/tribes.ts';
import { amended } from './amended.ts';
import { CONTENT } from './content.ts';
import { FREE_FOR_ALL_CHAPTER } from './contests/free-for-all.ts';
import { TRIBES_MODE_CHAPTER } from './contests/tribes.ts';
import { RAID } from './groups/raid.ts';
import { CAMPAIGN } from './party/campaign.ts';

/** The online modes, in the lobby's order. A mode that is listed here is served. */
export const MODES = new Catalog<Mode>('mode', [
  cityWith(CONTENT),
  casualWith(CAMPAIGN),
  freeForAllWith(amended(CONTENT, FREE_FOR_ALL_CHAPTER)),
  tribesWith(amended(CONTENT, TRIBES_MODE_CHAPTER)),
  groupsWith(RAID),
]);
