import { Catalog } from '../../core/catalog.ts';
import { CONTENT } from '../content/content.ts';
import { some } from '../items/loot.ts';
import type { Content } from '../rule-book.ts';
import { DELVE_PLACES } from './floors.ts';
import { DELVE_PROPS, DELVE_SCRIPTS } from './furniture.ts';
import { RELIC_CONDITIONS, RELIC_EFFECTS } from './relics/effects.ts';
import { RELICS } from './relics/relics.ts';
import { KITS, PROVISIONS, SECRET_CHEST } from './supplies.ts';

const SPOILS = [some('coin', 12, 18), some('heart', 3)];

/** The adventure's rule book, with relics and floors of its own, and without its crafts and story. */
export const DELVE_CONTENT: Content = {
  ...CONTENT,
  classes: CONTENT.classes.with(CONTENT.classes.all.map((each) => ({ ...each, kit: KITS[each.id]! }))),
  items: CONTENT.items.with([...RELICS.all, ...PROVISIONS]),
  loot: CONTENT.loot.with([SECRET_CHEST]),
  effects: CONTENT.effects.with(RELIC_EFFECTS),
  conditions: CONTENT.conditions.with(RELIC_CONDITIONS),
  props: CONTENT.props.with(DELVE_PROPS),
  scripts: CONTENT.scripts.with(DELVE_SCRIPTS),
  breeds: CONTENT.breeds.with(
    CONTENT.breeds.all.map((breed) => ({ ...breed, eliteDrops: [some('coin', 2, 3), some('heart')] })),
  ),
  bosses: CONTENT.bosses.with(CONTENT.bosses.all.map((boss) => ({ ...boss, rewards: SPOILS, token: undefined }))),
  places: new Catalog('place', DELVE_PLACES),
  recipes: new Catalog('recipe', []),
  story: { ...CONTENT.story, losses: [] },
  firstPlace: DELVE_PLACES[0]!.id,
};

// Pictures, words and bots look ids up in the adventure's content, which learns Delve's only once Delve is loaded.
CONTENT.items.annex(DELVE_CONTENT.items);
CONTENT.conditions.annex(DELVE_CONTENT.conditions);
CONTENT.places.annex(DELVE_CONTENT.places);
