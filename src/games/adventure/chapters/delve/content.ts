import type { Amendment } from '../../engine/content/chapter.ts';
import { compose } from '../../engine/content/compose.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { CHAMPIONS } from '../dungeons/champions.ts';
import { POINTS } from '../dungeons/rosters.ts';
import { JOURNEY } from '../whole.ts';
import { heroicBurning } from './burning.ts';
import { scar } from './deals.ts';
import { DILEMMAS } from './dilemmas/dilemmas.ts';
import { KEEPSAKES } from './dilemmas/keepsakes.ts';
import { DELVE_PLACES } from './floors.ts';
import { DELVE_SCRIPTS, delveProps } from './furniture.ts';
import { delveLetters } from './letters.ts';
import { CLASS_KITS } from './loadout.ts';
import { MODIFIERS } from './modifiers.ts';
import { DELVE_SCALING, TOUGHNESS } from './peril.ts';
import { stairsScript } from './stairs.ts';
import { PROVISIONS, SECRET_CHEST } from './supplies.ts';

/** What other foes leave behind. */
const BROOD = ['number-2', 'number-1'];
const SPOILS = [some('coin', 8, 12), some('heart', 3)];

/** Coins and hearts are scarcer than in the adventure, so that a shop is a choice and a wound lasts. */
function lean(breed: Breed): Breed {
  const drops = [chance(0.15, some('coin')), chance(0.06, some('heart')), chance(0.2, some('mana'))];
  return {
    ...breed,
    toughness: TOUGHNESS.ordinary,
    experience: breed.experience / 3,
    drops,
    eliteDrops: [some('coin')],
  };
}

/** The adventure with floors of its own, and without its crafts and story. */
const amendment: Amendment = (before) => ({
  without: ['places', 'signposts', 'recipes'],
  scaling: DELVE_SCALING,
  places: DELVE_PLACES,
  firstPlace: DELVE_PLACES[0]!.id,
  story: { ...before.story, losses: [] },
  classes: before.classes.all.map((each) => ({ ...each, kit: CLASS_KITS[each.id]! })),
  items: [...PROVISIONS, scar, ...KEEPSAKES, ...MODIFIERS.all],
  loot: [SECRET_CHEST],
  conditions: [heroicBurning],
  props: [...delveProps(before), ...DILEMMAS.map(({ prop }) => prop)],
  scripts: [...DELVE_SCRIPTS, ...DELVE_PLACES.map(stairsScript), ...DILEMMAS.map(({ script }) => script)],
  breeds: [
    ...before.breeds.all.filter(({ id }) => id in POINTS || BROOD.includes(id)).map(lean),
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
