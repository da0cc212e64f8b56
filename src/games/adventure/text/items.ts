import { ATTRIBUTES } from '../../heroes/attributes.ts';
import type { Content } from '../engine/content/content.ts';
import { statsFor } from '../engine/hero/stats.ts';
import type { Stack } from '../engine/state/stack.ts';
import type { SelfView } from '../engine/view/view.ts';
import { STAT_LINES } from './stats.ts';

export function describeStack(content: Content, { item, gear }: Stack): string {
  if (!gear) return content.items.get(item).text;
  if (gear.slot === 'Weapon')
    return `Damage ${gear.damage}. ${content.weapons.get(gear.type).text} ${content.items.get(item).text}`;
  const bonuses = ATTRIBUTES.filter((name) => gear.bonus[name] > 0).map((name) => `+${gear.bonus[name]} ${name}`);
  return `${gear.type}. ${bonuses.join(', ')}.`;
}

/** Every number that wearing something would change. */
export function changesOf(
  content: Content,
  hero: SelfView,
  stack: Stack,
): { name: string; from: number; to: number }[] {
  const { slot } = content.items.get(stack.item);
  const after = slot ? statsFor(content, { ...hero, worn: { ...hero.worn, [slot]: stack } }) : hero.stats;
  return STAT_LINES.map(([name, read]) => ({ name, from: read(hero.stats), to: read(after) })).filter(
    ({ name, from, to }) => from !== to && (name !== 'Spell' || hero.worn.spell),
  );
}
