import type { Content } from '../../engine/content/content.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { EXPECTED } from '../base/expected.ts';

/** The danger that a hero is fit for: halfway between what their level and their weapon are expected at. */
export function fitFor(content: Content, hero: Hero): number {
  const { level, weaponDamage } = statsOf(content, hero);
  const byLevel = EXPECTED.findLast((row) => row.level <= level)!;
  const byWeapon = EXPECTED.findLast((row) => content.items.get(`${row.weapon}-weapon`).damage! <= weaponDamage);
  return (byLevel.danger + Math.min(byLevel.danger + 2, byWeapon?.danger ?? 0)) / 2;
}
