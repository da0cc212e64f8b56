import { statsOf } from '../../engine/hero/stats.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { CONTENT } from '../index.ts';
import { EXPECTED } from '../base/journey.ts';

/** The danger that a hero is fit for: halfway between what their level and their weapon are expected at. */
export function fitFor(hero: Hero): number {
  const { level, weaponDamage } = statsOf(CONTENT, hero);
  const byLevel = EXPECTED.findLast((row) => row.level <= level)!;
  const byWeapon = EXPECTED.findLast((row) => CONTENT.items.get(`${row.weapon}-weapon`).damage! <= weaponDamage);
  return (byLevel.danger + Math.min(byLevel.danger + 2, byWeapon?.danger ?? 0)) / 2;
}
