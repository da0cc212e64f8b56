import type { Chapter } from '../../engine/content/chapter.ts';
import { CITY_PROPS, CITY_SCRIPTS } from './fixtures.ts';
import { CITY_FOLK, CITY_QUESTS } from './folk.ts';
import { city } from './place.ts';

/** The online City. Alone it can be walked and its letters found, but it has no plots and its portals are shut. */
export const chapter: Chapter = {
  props: CITY_PROPS,
  scripts: CITY_SCRIPTS,
  folk: CITY_FOLK,
  quests: CITY_QUESTS,
  places: [city],
};
