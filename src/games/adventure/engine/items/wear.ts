import { DURABILITY, isBroken } from '../hero/stats.ts';
import { reassess } from '../hero/vitals.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';
import { nameOf } from './item.ts';

/** On hard, each blow wears the weapon that gives it and the shield that takes it. Broken gear is never lost. */
export function wearOut(stage: Stage, hero: Hero, slot: 'weapon' | 'shield'): void {
  const stack = hero.worn[slot];
  if (stage.world.saga.difficulty !== 'hard' || !stack || isBroken(stack)) return;
  if (stage.declared.sparesGear) return;
  stack.wear = (stack.wear ?? 0) + 1;
  if (stack.wear < DURABILITY) return;
  reassess(stage, hero);
  stage.cue('smash', hero);
  stage.tell(hero, `Your ${nameOf(stage.content, stack)} breaks. The Smith can mend it.`, 'bad');
}

export function wornOut({ worn, bag }: Hero): Stack[] {
  return [...Object.values(worn), ...bag].filter((stack) => stack.wear);
}

export function mend(stage: Stage, hero: Hero): void {
  for (const stack of wornOut(hero)) stack.wear = undefined;
  reassess(stage, hero);
  stage.cue('craft', hero);
  stage.tell(hero, 'Your gear is as good as new.', 'good');
}
