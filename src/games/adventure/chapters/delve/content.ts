import type { Amendment } from '../../engine/content/chapter.ts';
import { compose } from '../../engine/content/compose.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { ANIMALS } from '../dungeons/animals.ts';
import { CHAMPIONS } from '../dungeons/champions.ts';
import { JOURNEY } from '../whole.ts';
import { heroicBurning } from './burning.ts';
import { DELVE_PLACES } from './floors.ts';
import { DELVE_SCRIPTS, delveProps } from './furniture.ts';
import { delveLetters } from './letters.ts';
import { DELVE_SCALING, TOUGHNESS } from './peril.ts';
import { KITS, PROVISIONS, SECRET_CHEST } from './supplies.ts';

const SPOILS = [some('coin', 8, 12), some('heart', 3)];

/** Coins and hearts are scarcer than in the adventure, so that a shop is a choice and a wound lasts. */
function lean(breed: Breed): Breed {
  const drops = [chance(0.15, some('coin')), chance(0.06, some('heart')), chance(0.2, some('mana'))];
  return { ...breed, toughness: TOUGHNESS.animal, experience: breed.experience / 3, drops, eliteDrops: [some('coin')] };
}

/** The adventure with floors of its own, and without its crafts and story. */
const amendment: Amendment = (before) => ({
  without: ['places', 'signposts', 'recipes'],
  scaling: DELVE_SCALING,
  places: DELVE_PLACES,
  firstPlace: DELVE_PLACES[0]!.id,
  story: { ...before.story, losses: [] },
  classes: before.classes.all.map((each) => ({ ...each, kit: KITS[each.id]! })),
  items: PROVISIONS,
  loot: [SECRET_CHEST],
  conditions: [heroicBurning],
  props: delveProps(before),
  scripts: DELVE_SCRIPTS,
  breeds: [
    ...Object.values(ANIMALS).map(lean),
    ...before.breeds.all
      .filter(({ boss }) => boss)
      .map((breed) => ({
        ...breed,
        toughness: CHAMPIONS.some((each) => each.breed.id === breed.id) ? TOUGHNESS.champion : 1,
      })),
  ],
  bosses: before.bosses.all.map((boss) => ({ ...boss, rewards: SPOILS, token: undefined })),
});

export const DELVE_CONTENT = compose([...JOURNEY, amendment, delveLetters]);
