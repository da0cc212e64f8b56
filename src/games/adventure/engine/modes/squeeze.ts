import { OK, type Result } from '../../../../core/game.ts';
import type { Direction } from '../../../../core/grid.ts';
import { stride } from '../hero/walking.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** Heroes squeeze past each other, so that nobody can block a door or a shop. */
export function squeeze(stage: Stage, hero: Hero, other: Hero, direction: Direction): Result {
  const from = { x: hero.x, y: hero.y };
  stage.vacate(other);
  stride(stage, hero, direction);
  stage.place(other, from);
  stage.occupy(other);
  return OK;
}
