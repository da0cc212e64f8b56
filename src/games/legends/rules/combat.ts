import { hasTrait } from '../content/families.ts';
import { defenseOf, weaponDamage } from './gear.ts';
import type { Hero, Stat } from './hero.ts';
import type { Spell } from './items.ts';
import type { Monster } from './monster.ts';

type MonsterValue = 'damage' | 'defense' | 'dodge';

/** Ground that adds a tenth to one value of whoever stands on it. */
export const BONUSES: Readonly<Partial<Record<string, { readonly hero: Stat; readonly monster: MonsterValue }>>> = {
  bush: { hero: 'dexterity', monster: 'defense' },
  cave: { hero: 'agility', monster: 'dodge' },
  koulou: { hero: 'strength', monster: 'damage' },
};

/** The ground under each side of a blow, and how they stand to each other. */
export interface Footing {
  readonly hero: string;
  readonly monster: string;
  /** The hero is beside the monster, where its shell is open. */
  readonly isFlank?: boolean;
  /** One of them is in a back row, so weapons deal half. */
  readonly isFar?: boolean;
}

export const LEVEL_GROUND: Footing = { hero: 'plain', monster: 'plain' };

/** Exactly what a blow does unless it is dodged, and the percentage of blows that are. */
export interface Forecast {
  readonly damage: number;
  readonly dodge: number;
}

/** A monster's blow at a hero. */
export interface Blow extends Forecast {
  readonly hero: number;
}

const MOST_DODGE = 50;
const MOST_DEFENSE = 2000;

// Values are carried in tenths, so that a bonus is exact and each result is rounded only once.
function heroTenths(hero: Hero, stat: Stat, ground: string): number {
  return hero[stat] * (BONUSES[ground]?.hero === stat ? 11 : 10);
}

function monsterTenths(monster: Monster, value: MonsterValue, ground: string): number {
  return monster[value] * (BONUSES[ground]?.monster === value ? 11 : 10);
}

function damageOf(powerTenths: number, level: number, defenseTenths: number): number {
  const resistance = 10_000 + Math.min(defenseTenths, 10 * MOST_DEFENSE);
  return Math.max(1, Math.floor((powerTenths * (level + 3) * 10) / resistance));
}

export function heroDodge(hero: Hero, ground = 'plain'): number {
  return Math.min(MOST_DODGE, heroTenths(hero, 'agility', ground) / 500);
}

export function monsterDodge(monster: Monster, ground = 'plain'): number {
  return Math.min(MOST_DODGE, monsterTenths(monster, 'dodge', ground) / 20);
}

function weaponPower(hero: Hero, ground: string): number {
  return heroTenths(hero, 'strength', ground) + 10 * weaponDamage(hero.worn);
}

function heroDamage(hero: Hero, monster: Monster, power: number, footing: Footing): number {
  const opening = monster.exposed === 0 ? 1 : hero.boons.includes('keen-eye') ? 2 : 1.5;
  return damageOf(power * opening, hero.level, monsterTenths(monster, 'defense', footing.monster));
}

/** The percentage of a weapon's power that reaches a monster. */
function weaponPercent(monster: Monster, { isFlank, isFar }: Footing): number {
  const isShelled = hasTrait(monster, 'shell') && !isFlank && monster.exposed === 0;
  const isVeiled = hasTrait(monster, 'veil') && monster.burning + monster.chilled === 0;
  return (isShelled || isVeiled ? 70 : 100) / (isFar ? 2 : 1);
}

/** A hero's attack, or spell. */
export function heroBlow(hero: Hero, monster: Monster, spell?: Spell, footing = LEVEL_GROUND): Forecast {
  const power = spell
    ? 2 * (10 * spell.damage + heroTenths(hero, 'dexterity', footing.hero))
    : (weaponPower(hero, footing.hero) * weaponPercent(monster, footing)) / 100;
  return { damage: heroDamage(hero, monster, power, footing), dodge: monsterDodge(monster, footing.monster) };
}

/** A skill's damage, as a percentage of the hero's weapon or of twice their dexterity, whichever is greater. */
export function skillDamage(hero: Hero, monster: Monster, percent: number, footing = LEVEL_GROUND): number {
  const power = Math.max(weaponPower(hero, footing.hero), 2 * heroTenths(hero, 'dexterity', footing.hero));
  return heroDamage(hero, monster, (power * percent) / 100, footing);
}

function monsterPower(monster: Monster, ground: string, percent: number): number {
  const frenzy = hasTrait(monster, 'frenzy') && 2 * monster.hp < monster.maxHp ? 130 : 100;
  return (3 * monsterTenths(monster, 'damage', ground) * percent * frenzy) / 10_000;
}

/** `percent` is the force of a marked attack. */
export function monsterBlow(
  monster: Monster,
  hero: Hero,
  footing = LEVEL_GROUND,
  percent = 100,
  isMarked = false,
): Blow {
  const felt = (isMarked && hero.boons.includes('stalwart') ? 70 : 100) / (hero.isGuarded ? 2 : 1);
  const power = (monsterPower(monster, footing.monster, percent) * felt) / 100;
  return {
    hero: hero.id,
    damage: damageOf(power, monster.level, 10 * defenseOf(hero)),
    dodge: heroDodge(hero, footing.hero),
  };
}

/** What a monster's attack does to another monster. */
export function strayDamage(monster: Monster, other: Monster, percent: number): number {
  return damageOf(monsterPower(monster, 'plain', percent), monster.level, 10 * other.defense);
}

/** A percentage for a player, to one decimal. */
export function showPercent(percent: number): string {
  return `${Math.round(percent * 10) / 10}%`;
}
