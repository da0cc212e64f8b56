import type { Hero } from '../state/actor.ts';

/** One timer or tally that a chapter's rules keep on a hero. Unlike a deed, no quest asks for it. */
export interface Scratch {
  of(hero: Hero): number | undefined;
  set(hero: Hero, value: number): void;
}

/** `id` is the name that it is saved under. */
export function scratch(id: string): Scratch {
  return {
    of: (hero) => hero.scratch?.[id],
    set: (hero, value) => void ((hero.scratch ??= {})[id] = value),
  };
}
