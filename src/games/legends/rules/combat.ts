import { defenseOf, weaponDamage } from './gear.ts';
import type { Hero, Skill } from './hero.ts';
import type { Spell } from './items.ts';
import type { Monster } from './monster.ts';

type MonsterValue = 'damage' | 'defense' | 'dodge';

/** Ground that adds a tenth to one value of whoever stands on it. */
export const BONUSES: Readonly<Partial<Record<string, { readonly hero: Skill; readonly monster: MonsterValue }>>> = {
  bush: { hero: 'dexterity', monster: 'defense' },
  cave: { hero: 'agility', monster: 'dodge' },
  koulou: { hero: 'strength', monster: 'damage' },
};

/** The ground under each side of a blow. */
export interface Footing {
  readonly hero: string;
  readonly monster: string;
}

export const LEVEL_GROUND: Footing = { hero: 'plain', monster: 'plain' };

/** Exactly what a blow does unless it is dodged, and the percentage of blows that are. */
export interface Forecast {
  readonly damage: number;
  readonly dodge: number;
}

const MOST_DODGE = 50;
const MOST_DEFENSE = 2000;

// Values are carried in tenths, so that a bonus is exact and each result is rounded only once.
function heroTenths(hero: Hero, skill: Skill, ground: string): number {
  return hero[skill] * (BONUSES[ground]?.hero === skill ? 11 : 10);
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

/** A hero's attack, or spell. */
export function heroBlow(hero: Hero, monster: Monster, spell?: Spell, footing = LEVEL_GROUND): Forecast {
  const power = spell
    ? 2 * (10 * spell.damage + heroTenths(hero, 'dexterity', footing.hero))
    : heroTenths(hero, 'strength', footing.hero) + 10 * weaponDamage(hero.worn);
  return {
    damage: damageOf(power, hero.level, monsterTenths(monster, 'defense', footing.monster)),
    dodge: monsterDodge(monster, footing.monster),
  };
}

/** `percent` is the force of a boss's special move. */
export function monsterBlow(monster: Monster, hero: Hero, footing = LEVEL_GROUND, percent = 100): Forecast {
  const power = (3 * monsterTenths(monster, 'damage', footing.monster) * percent) / 100;
  return { damage: damageOf(power, monster.level, 10 * defenseOf(hero)), dodge: heroDodge(hero, footing.hero) };
}

/** A percentage for a player, to one decimal. */
export function showPercent(percent: number): string {
  return `${Math.round(percent * 10) / 10}%`;
}
