import { Catalog } from '../../../core/catalog.ts';
import { compose } from '../engine/content/compose.ts';
import type { Mode } from '../engine/modes/mode.ts';
import { CAMPAIGN } from './casual/campaign.ts';
import { worldPortal } from './casual/portal.ts';
import { casualWith } from './casual/rules/casual.ts';
import { cityWith } from './city/rules/city.ts';
import { FREE_FOR_ALL_CHAPTER } from './free-for-all/chapter.ts';
import { freeForAllWith } from './free-for-all/rules/free-for-all.ts';
import { RAID } from './groups/raid.ts';
import { groupsWith } from './groups/rules/groups.ts';
import { TRIBES_MODE_CHAPTER } from './tribe-war/chapter.ts';
import { tribesWith } from './tribe-war/rules/tribes.ts';
import { JOURNEY } from './whole.ts';

/** The online modes, in the lobby's order. A mode that is listed here is served. */
export const MODES = new Catalog<Mode>('mode', [
  cityWith(compose([...JOURNEY, worldPortal])),
  casualWith(CAMPAIGN),
  freeForAllWith(compose([...JOURNEY, () => FREE_FOR_ALL_CHAPTER])),
  tribesWith(compose([...JOURNEY, () => TRIBES_MODE_CHAPTER])),
  groupsWith(RAID),
]);
