import { stepsBetween, type Point } from '../../../../core/grid.ts';
import type { Actor } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** Within this many steps, cover hides nobody from a watcher who is looking. */
const GLIMPSE = 2;

/** Whether what an actor stands in hides it from a watcher. A creature that is about to strike shows itself. */
export function isInCover(stage: Stage, actor: Actor, watcher: Point, isLooking = true): boolean {
  if (!stage.sceneryAt(actor).conceals || (actor.role === 'creature' && actor.intent)) return false;
  return !isLooking || stepsBetween(actor, watcher) > GLIMPSE;
}
