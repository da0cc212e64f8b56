import { OK, refuse, type Result } from '../../../../core/game.ts';
import type { Content } from '../content/content.ts';
import type { Hero } from '../state/actor.ts';
import { finishEnding, isEndingDue } from '../story/story.ts';
import type { Stage } from '../world/stage.ts';

/** Ends whatever a hero was absorbed in: a talk, the map or a cast line. */
export function interrupt(hero: Hero): void {
  hero.talk = hero.line = hero.hasMapOpen = undefined;
}

export function close(stage: Stage, hero: Hero): Result {
  if (hero.talk ?? hero.hasMapOpen) hero.talk = hero.hasMapOpen = undefined;
  else if (isEndingDue(stage.content, hero)) finishEnding(hero);
  else return refuse('There is nothing to close.');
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
