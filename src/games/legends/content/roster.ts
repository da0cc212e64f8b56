import type { Roster } from '../rules/roster.ts';
import { HEROES } from './heroes.ts';
import { ARMOR, POTIONS, SPELLS, WEAPONS } from './items.ts';
import { MONSTERS } from './monsters.ts';

export const OUR_ROSTER: Roster = {
  heroes: HEROES,
  monsters: MONSTERS,
  weapons: WEAPONS,
  armor: ARMOR,
  potions: POTIONS,
  spells: SPELLS,
};
