import { Catalog } from '../../../../../core/catalog.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import { BLADES } from './blades.ts';
import { ELEMENTALS } from './elements.ts';
import type { Relic } from './relic.ts';
import { TRICKS } from './tricks.ts';
import { WARDS } from './wards.ts';

/** One for each letter of the alphabet. */
export const RELICS = new Catalog(
  'relic',
  [...BLADES, ...ELEMENTALS, ...TRICKS, ...WARDS].sort((a, b) => (a.id < b.id ? -1 : 1)),
);

export function relicFor(letter: string): Relic {
  return RELICS.all[letter.charCodeAt(0) - 'A'.charCodeAt(0)]!;
}

/** Those of the letters that a hero has bound. */
export function relicsOf({ letters = '' }: Pick<Hero, 'letters'>): Relic[] {
  return Array.from(letters, relicFor);
}

export function feeds(maker: Relic, user: Relic): boolean {
  return maker !== user && maker.makes.some((thread) => user.feedsOn.includes(thread));
}

/** Those among some relics that feed this one, or feed on it. */
export function partnersOf(relic: Relic, among: readonly Relic[] = RELICS.all): Relic[] {
  return among.filter((other) => feeds(relic, other) || feeds(other, relic));
}

/** Whether it is new to a hero, and would do something for them. */
export function suits(relic: Relic, hero: Pick<Hero, 'letters'>): boolean {
  if (hero.letters?.includes(relic.letter)) return false;
  return !relic.isDependent || relicsOf(hero).some((held) => feeds(held, relic));
}
