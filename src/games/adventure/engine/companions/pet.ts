import type { Creature, Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** A hero's pet, if it is out. */
export function petOf(stage: Stage, hero: Hero): Creature | undefined {
  const pet = hero.pet === undefined ? undefined : stage.actor(hero.pet);
  return pet?.role === 'creature' && pet.owner === hero.id ? pet : undefined;
}
