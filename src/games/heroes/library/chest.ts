import { readSeed } from '../../../core/options.ts';
import { between, stream } from '../../../core/random.ts';
import type { GearData } from '../gear.ts';
import { rollArmor, rollGear, rollWeapon } from '../loot.ts';
import { Arguments } from './arguments.ts';
import { Armor, Weapon, type Item } from './items.ts';

export interface ChestOptions {
  /** Any text of up to 64 characters. Without it the chest draws one. What a seed gives may change between releases. */
  readonly seed?: string | number;
  /** Nothing in the chest needs a higher level than this. The default is 1. */
  readonly level?: number;
}

/** Bonuses grow with the level, and must stay within what armor may have. */
const HIGHEST_LEVEL = 100_000;

/** Generated gear: a weapon, a piece of armor, and up to two more of either. */
export class Chest {
  readonly seed: string;
  readonly level: number;

  constructor(options: ChestOptions = {}) {
    const given: unknown = options;
    if (typeof given !== 'object' || given === null) {
      throw new TypeError("A chest's options must be an object, such as { seed: 'abc', level: 3 }.");
    }
    this.seed = readSeed(options.seed ?? Math.random().toString(36).slice(2, 10));
    this.level = new Arguments('A chest', RangeError).whole('level', options.level ?? 1, 1, HIGHEST_LEVEL);
  }

  /** The same seed and level always give equal items, however often the chest is opened. */
  open(): Item[] {
    const random = stream(this.seed, `chest of level ${this.level}`);
    const options = { level: this.level };
    const extras = Array.from({ length: between(random, 0, 2) }, () => rollGear(random, options));
    return [rollWeapon(random, options), rollArmor(random, options), ...extras].map(itemOf);
  }
}

function itemOf(gear: GearData): Item {
  if (gear.slot === 'Weapon') return new Weapon(gear.name, gear.requiredLevel, gear.damage, gear.type);
  const { strength, dexterity, intelligence } = gear.bonus;
  return new Armor(gear.name, gear.requiredLevel, gear.type, strength, dexterity, intelligence, gear.slot);
}
