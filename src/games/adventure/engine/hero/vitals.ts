import { seconds } from '../../../../core/time.ts';
import type { Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import type { Stage } from '../world/stage.ts';
import { levelOf } from './levels.ts';
import { statsOf } from './stats.ts';

export type Pool = 'health' | 'mana';

const MANA_PERIOD = seconds(3);
const REGEN_PERIOD = seconds(5);

/** In hundredths. */
export function missing(stage: Stage, hero: Hero, pool: Pool): number {
  const stats = statsOf(stage.content, hero);
  return (pool === 'health' ? stats.maxHealth : stats.maxMana) * HUNDRED - hero[pool];
}

function fill(stage: Stage, hero: Hero, pool: Pool, points: number): number {
  const gain = Math.min(Math.round(points * HUNDRED), missing(stage, hero, pool));
  hero[pool] += gain;
  return gain;
}

export function restore(stage: Stage, hero: Hero, pool: Pool, points = Infinity): void {
  const gain = hero.fate ? 0 : fill(stage, hero, pool, points);
  if (gain > 0) stage.emit({ type: 'healed', actor: hero.id, pool, amount: gain / HUNDRED, x: hero.x, y: hero.y });
}

/** Hearts, food and flasks give their stated health up to this maximum, and more in proportion beyond it. */
const PLAIN_HEALTH = 80;

/** What eating or drinking something restores. */
export function nourish(stage: Stage, hero: Hero, pool: Pool, points: number): void {
  const size = pool === 'health' ? statsOf(stage.content, hero).maxHealth / PLAIN_HEALTH : 1;
  restore(stage, hero, pool, points * Math.max(1, size));
}

export function refill(stage: Stage, hero: Hero): void {
  fill(stage, hero, 'health', Infinity);
  fill(stage, hero, 'mana', Infinity);
}

/** Call after any change to what a hero wears, holds or suffers. A lower maximum takes the excess with it. */
export function reassess(stage: Stage, hero: Hero): void {
  hero.revision++;
  fill(stage, hero, 'health', 0);
  fill(stage, hero, 'mana', 0);
}

export function regenerate(stage: Stage, hero: Hero): void {
  if (stage.tick % MANA_PERIOD === 0) fill(stage, hero, 'mana', 1);
  if (stage.tick % REGEN_PERIOD !== 0) return;
  const { healthRegen, manaRegen } = statsOf(stage.content, hero);
  restore(stage, hero, 'health', healthRegen);
  restore(stage, hero, 'mana', manaRegen);
}

/** A new level refills health and mana. */
export function earn(stage: Stage, hero: Hero, experience: number): void {
  const before = levelOf(hero.earned);
  hero.earned += experience;
  hero.revision++;
  const level = levelOf(hero.earned);
  if (level === before) return;
  if (!hero.fate) refill(stage, hero);
  stage.cue('level', hero);
  stage.tell(hero, `Level ${level}! You feel stronger.`, 'good');
}
