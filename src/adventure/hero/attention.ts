import { OK, refuse, type Result } from '../../core/game.ts';
import type { Content } from '../rule-book.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** Ends whatever a hero was absorbed in: a talk, the map or a cast line. */
export function interrupt(hero: Hero): void {
  hero.talk = hero.line = hero.hasMapOpen = undefined;
}

export function close(hero: Hero): Result {
  if (!hero.talk && !hero.hasMapOpen) return refuse('There is nothing to close.');
  hero.talk = hero.hasMapOpen = undefined;
  return OK;
}

export function hasMap(content: Content, { purse }: Pick<Hero, 'purse'>): boolean {
  return Object.keys(purse).some((item) => content.items.get(item).charts);
}

export function openMap(stage: Stage, hero: Hero): Result {
  if (!hasMap(stage.content, hero)) return refuse('You have no map.');
  hero.hasMapOpen = true;
  return OK;
}
