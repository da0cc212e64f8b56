import type { Hero } from '../state/actor.ts';

/** Counts something that a hero has done, for any quest that asks now or later. */
export function noteDeed(hero: Hero, deed: string, count = 1): void {
  hero.deeds[deed] = (hero.deeds[deed] ?? 0) + count;
}

export function timesDone(hero: Pick<Hero, 'deeds'>, deed: string): number {
  // What every object inherits is no number.
  const times = hero.deeds[deed];
  return typeof times === 'number' ? times : 0;
}
