import { inUse, statsOf } from '../hero/stats.ts';
import { nameOf } from '../items/item.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';

/** A kill counts 1. */
export const QUEST_GROWTH = 10;
const TOP_LEVEL = 10;

/** A pet or charm reaches level 2 at 5 growth, 3 at 20 and 4 at 45. */
export function companionLevel({ growth = 0 }: Stack): number {
  return Math.min(TOP_LEVEL, 1 + Math.floor(Math.sqrt(growth / 5)));
}

/** A companion's damage is as declared beside a hero with up to this attack. */
const PLAIN_ATTACK = 12;

/** Each level adds a quarter to the damage of a hero's companion, and it keeps up with the hero's own weapon. */
export function grown({ content }: Stage, hero: Hero, damage: number): number {
  const might = Math.max(1, statsOf(content, hero).attack / PLAIN_ATTACK);
  return (might * damage * (3 + companionLevel(hero.worn.passive!))) / 4;
}

export function nurture(stage: Stage, hero: Hero, amount: number): void {
  const stack = inUse(stage.content, hero.worn, 'passive');
  if (!stack || !stage.content.items.get(stack.item).grows) return;
  const before = companionLevel(stack);
  stack.growth = (stack.growth ?? 0) + amount;
  if (companionLevel(stack) > before)
    stage.tell(
      hero,
      `Your ${nameOf(stage.content, stack).replace(/ lvl \d/, '')} reaches level ${companionLevel(stack)}.`,
      'good',
    );
}
