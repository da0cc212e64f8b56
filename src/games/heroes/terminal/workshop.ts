import type { Console } from '../../../kit/terminal/console.ts';
import { ARMOR_SLOTS, ARMOR_TYPES, WEAPON_TYPES } from '../gear.ts';
import {
  Armor,
  InvalidArmorError,
  InvalidWeaponError,
  Mage,
  Ranger,
  Rogue,
  Warrior,
  Weapon,
  type Hero,
} from '../library/index.ts';
import { EndOfInput, Questions } from './questions.ts';

// Both tables are in the order of their menus.
const CLASSES = { Mage, Ranger, Rogue, Warrior };

/** Each returns what to tell the player. */
const ACTIONS = {
  'Level up': (hero) => {
    hero.levelUp();
    return `${hero.name} is now level ${hero.level}.`;
  },

  'Equip weapon': async (hero, ask) => {
    const name = await ask.name("Type the weapon's name:");
    const level = await ask.positive('Type the level required to equip it (greater than 0):');
    const damage = await ask.positive("Type the weapon's damage (greater than 0):");
    hero.equipWeapon(new Weapon(name, level, damage, await ask.choice('Choose the type of weapon:', WEAPON_TYPES)));
    return `Equipped: ${name}`;
  },

  'Equip armor': async (hero, ask) => {
    const name = await ask.name("Type the armor's name:");
    const level = await ask.positive('Type the level required to equip it (greater than 0):');
    const bonus = await ask.triple('Type its strength, dexterity and intelligence, like this: 2,5,2');
    const type = await ask.choice('Choose the type of armor:', ARMOR_TYPES);
    hero.equipArmor(new Armor(name, level, type, ...bonus, await ask.choice('Choose the slot:', ARMOR_SLOTS)));
    return `Equipped: ${name}`;
  },

  'Display status': (hero) => hero.toString(),
} satisfies Record<string, (hero: Hero, ask: Questions) => string | Promise<string>>;

function menuOf<T extends object>(table: T): ((keyof T & string) | 'Exit')[] {
  return [...(Object.keys(table) as (keyof T & string)[]), 'Exit'];
}

/** Makes and outfits heroes through numbered menus, until the player exits or the input ends. */
export async function runWorkshop(console: Console): Promise<void> {
  const ask = new Questions(console);
  try {
    for (;;) {
      const choice = await ask.choice('Please choose a Hero:', menuOf(CLASSES));
      if (choice === 'Exit') return;
      await outfit(new CLASSES[choice](await ask.name('Please select a name for your hero')), ask, console);
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  }
}

async function outfit(hero: Hero, ask: Questions, console: Console): Promise<void> {
  for (;;) {
    const choice = await ask.choice(`What next for ${hero.name} the ${hero.className}?`, menuOf(ACTIONS));
    if (choice === 'Exit') return;
    try {
      console.print(`\n${await ACTIONS[choice](hero, ask)}`);
    } catch (error) {
      if (!(error instanceof InvalidWeaponError || error instanceof InvalidArmorError)) throw error;
      console.print(`\n${error.message}`);
    }
  }
}
