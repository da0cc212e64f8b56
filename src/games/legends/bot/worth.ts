// What heroes, monsters and boons are worth to the bots. One unit is about one good action.
import { between } from '../../../core/random.ts';
import type { BoonId } from '../content/boons.ts';
import { isStanding, maxHp, type Hero } from '../rules/hero.ts';
import type { Monster } from '../rules/monster.ts';
import type { Temper } from './search.ts';

export const VICTORY = 1000;

export function worthOfHero(hero: Hero): number {
  if (!isStanding(hero)) return -3;
  const waiting = hero.cooldowns.reduce((sum, rounds) => sum + rounds);
  const potions = hero.pack.reduce((count, { kind }) => count + (kind === 'potion' ? 1 : 0), 0);
  return 5 * Math.sqrt(hero.hp / maxHp(hero)) + hero.mana / Math.max(1, hero.maxMana) + 0.5 * potions - 0.07 * waiting;
}

/** How much work a monster still is. */
export function weightOf(monster: Monster): number {
  if (!isStanding(monster)) return 0;
  const left = Math.max(1, monster.hp - monster.burn * monster.burning);
  return 1.2 + (3 * left) / maxHp(monster) - (monster.exposed > 0 ? 0.35 : 0) - (monster.chilled > 0 ? 0.15 : 0);
}

const BOONS_BY_WORTH: readonly BoonId[] = [
  'stalwart',
  'harvest',
  'bulwark',
  'momentum',
  'quick-study',
  'deep-frost',
  'keen-eye',
  'wildfire',
  'tempest',
];

/** A boon has no face value, so only `best` tells them apart. */
export function chooseBoon(offers: readonly BoonId[], { rung, random }: Temper): number {
  if (rung !== 'best') return between(random, 0, offers.length - 1);
  return offers.indexOf(BOONS_BY_WORTH.find((id) => offers.includes(id))!);
}
