import { Catalog } from '../../../../core/catalog.ts';
import { CONTENT } from '../index.ts';
import { ANIMALS } from '../dungeons/animals.ts';
import { CHAMPIONS } from '../dungeons/champions.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { chance, some } from '../../engine/items/loot.ts';
import type { Content } from '../../engine/content/content.ts';
import { DELVE_PLACES } from './floors.ts';
import { DELVE_PROPS, DELVE_SCRIPTS } from './furniture.ts';
import { TOUGHNESS } from './peril.ts';
import { RELIC_EFFECTS, RELIC_STATES, heroicBurning } from './relics/effects.ts';
import { RELICS } from './relics/relics.ts';
import { KITS, PROVISIONS, SECRET_CHEST } from './supplies.ts';

const SPOILS = [some('coin', 8, 12), some('heart', 3)];

/** Coins and hearts are scarcer than in the adventure, so that a shop is a choice and a wound lasts. */
function lean(breed: Breed): Breed {
  const drops = [chance(0.15, some('coin')), chance(0.06, some('heart')), chance(0.2, some('mana'))];
  return { ...breed, toughness: TOUGHNESS.animal, experience: breed.experience / 3, drops, eliteDrops: [some('coin')] };
}

/** The adventure's rule book, with relics and floors of its own, and without its crafts and story. */
export const DELVE_CONTENT: Content = {
  ...CONTENT,
  classes: CONTENT.classes.with(CONTENT.classes.all.map((each) => ({ ...each, kit: KITS[each.id]! }))),
  items: CONTENT.items.with([...RELICS.all, ...PROVISIONS]),
  loot: CONTENT.loot.with([SECRET_CHEST]),
  effects: CONTENT.effects.with(RELIC_EFFECTS),
  conditions: CONTENT.conditions.with([heroicBurning, ...RELIC_STATES]),
  props: CONTENT.props.with(DELVE_PROPS),
  scripts: CONTENT.scripts.with(DELVE_SCRIPTS),
  breeds: CONTENT.breeds.with([
    ...Object.values(ANIMALS).map(lean),
    ...CHAMPIONS.map(({ breed }) => ({ ...breed, toughness: TOUGHNESS.champion })),
  ]),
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
