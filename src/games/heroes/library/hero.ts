import { quote } from '../../../core/options.ts';
import type { Attributes } from '../attributes.ts';
import { MAGE, RANGER, ROGUE, WARRIOR, type Calling } from '../callings.ts';
import { ARMOR_SLOTS, type ArmorSlot } from '../gear.ts';
import { damageOf, levelAttributes, objectionTo, totalAttributes } from '../rules.ts';
import { Arguments } from './arguments.ts';
import { FallenHeroError, InvalidArmorError, InvalidWeaponError } from './errors.ts';
import { Armor, Weapon, type Item } from './items.ts';
import { attributeFields, sheet } from './sheet.ts';

/** What a hero has in each slot. An empty slot is `undefined`. */
export type Equipment = { readonly Weapon?: Weapon } & Readonly<Partial<Record<ArmorSlot, Armor>>>;

const FIRST_HEALTH = 10;
const HEALTH_PER_LEVEL = 2;

/** What the four classes share. */
export abstract class Hero {
  readonly name: string;
  readonly #calling: Calling;
  #level = 1;
  #equipment: Equipment = {};
  /** Damage has two decimals, so wounds are counted in whole hundredths, which add up exactly. */
  #wounds = 0;

  protected constructor(name: string, calling: Calling) {
    this.name = new Arguments('A hero', TypeError).name(name);
    this.#calling = calling;
  }

  /** Mage, Ranger, Rogue or Warrior. */
  get className(): string {
    return this.#calling.name;
  }

  get level(): number {
    return this.#level;
  }

  get equipment(): Equipment {
    return { ...this.#equipment };
  }

  /** The attributes of the class at this level, without armor. */
  get levelAttributes(): Attributes {
    return levelAttributes(this.#calling, this.#level);
  }

  get totalAttributes(): Attributes {
    return totalAttributes(this.#calling, this.#level, this.#equipment);
  }

  /** Weapon damage × (100 + total main attribute) / 100. Bare hands count as 1. */
  get damage(): number {
    return damageOf(this.#calling, this.#level, this.#equipment);
  }

  get maxHealth(): number {
    return FIRST_HEALTH + HEALTH_PER_LEVEL * (this.#level - 1);
  }

  /** Never below 0, at which the hero has fallen. */
  get health(): number {
    return (100 * this.maxHealth - this.#wounds) / 100;
  }

  get isFallen(): boolean {
    return this.health === 0;
  }

  /** Raises the attributes and adds 2 health. Wounds stay, and so the fallen stay fallen. */
  levelUp(): void {
    if (this.isFallen) this.#wounds += 100 * HEALTH_PER_LEVEL;
    this.#level++;
  }

  /** Whether the class and level allow an item. */
  canEquip(item: Item): boolean {
    return (item instanceof Weapon || item instanceof Armor) && !objectionTo(item, this.#calling, this.#level);
  }

  /** @throws {InvalidWeaponError} if the class or level forbids it, and then changes nothing. */
  equipWeapon(weapon: Weapon): void {
    if (!(weapon instanceof Weapon))
      throw new InvalidWeaponError(`equipWeapon() takes a Weapon, not ${nameOf(weapon)}.`);
    this.#equip(weapon, InvalidWeaponError);
  }

  /** @throws {InvalidArmorError} if the class or level forbids it, and then changes nothing. */
  equipArmor(armor: Armor): void {
    if (!(armor instanceof Armor)) throw new InvalidArmorError(`equipArmor() takes an Armor, not ${nameOf(armor)}.`);
    this.#equip(armor, InvalidArmorError);
  }

  dropWeapon(): void {
    this.#empty('Weapon');
  }

  /** Does nothing unless this very piece is worn. */
  dropArmor(armor: Armor): void {
    if (!(armor instanceof Armor)) throw new InvalidArmorError(`dropArmor() takes an Armor, not ${nameOf(armor)}.`);
    if (this.#equipment[armor.slot] === armor) this.#empty(armor.slot);
  }

  /**
   * Takes this hero's damage from the target's health, and returns that damage.
   * @throws {FallenHeroError} if this hero has fallen.
   */
  attack(target: Hero): number {
    if (!(target instanceof Hero)) throw new TypeError(`attack() takes a hero, not ${nameOf(target)}.`);
    if (target === this) throw new RangeError('A hero can attack only another hero.');
    if (this.isFallen) throw new FallenHeroError(`${this.name} has fallen, and cannot attack.`);
    target.#wounds = Math.min(100 * target.maxHealth, target.#wounds + Math.round(100 * this.damage));
    return this.damage;
  }

  /** Prints what `toString()` returns. */
  display(): void {
    console.log(this.toString());
  }

  toString(): string {
    const slots = ['Weapon', ...ARMOR_SLOTS] as const;
    return sheet({
      Name: this.name,
      Class: this.className,
      Level: this.level,
      Health: `${this.health}/${this.maxHealth}`,
      ...Object.fromEntries(slots.map((slot) => [slot, inBrief(this.#equipment[slot])])),
      ...attributeFields(this.totalAttributes),
      Damage: this.damage,
    });
  }

  #equip(item: Item, Fault: new (message: string) => Error): void {
    const objection = objectionTo(item, this.#calling, this.#level);
    if (objection) throw new Fault(`Cannot equip ${item.name}. ${objection.reason}`);
    this.#equipment = { ...this.#equipment, [item.slot]: item };
  }

  #empty(slot: keyof Equipment): void {
    this.#equipment = Object.fromEntries(Object.entries(this.#equipment).filter(([held]) => held !== slot));
  }
}

function nameOf(value: unknown): string {
  if (value instanceof Weapon) return `the weapon ${value.name}`;
  return value instanceof Armor ? `the armor ${value.name}` : quote(value);
}

function inBrief(item?: Item): string {
  if (!item) return 'none';
  if (item instanceof Weapon) return `${item.name} (${item.type}, damage ${item.damage})`;
  const { strength, dexterity, intelligence } = item.bonus;
  return `${item.name} (${item.type}, +${strength} str, +${dexterity} dex, +${intelligence} int)`;
}

/** Staff and Wand; Cloth. Intelligence raises damage. */
export class Mage extends Hero {
  constructor(name: string) {
    super(name, MAGE);
  }
}

/** Bow; Leather and Mail. Dexterity raises damage. */
export class Ranger extends Hero {
  constructor(name: string) {
    super(name, RANGER);
  }
}

/** Dagger and Sword; Leather and Mail. Dexterity raises damage. */
export class Rogue extends Hero {
  constructor(name: string) {
    super(name, ROGUE);
  }
}

/** Axe, Hammer and Sword; Mail and Plate. Strength raises damage. */
export class Warrior extends Hero {
  constructor(name: string) {
    super(name, WARRIOR);
  }
}
