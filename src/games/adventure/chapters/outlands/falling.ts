import { nearest, type Point } from '../../../../core/grid.ts';
import { strike } from '../../engine/combat/damage.ts';
import { gaitOf } from '../../engine/creatures/actions.ts';
import { perish } from '../../engine/creatures/life.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import type { Actor } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';

const FALL = 2.5;

/**
 * An actor has lost the ground under it, and comes back at a safe tile. A hero is hurt. A foe that was giving chase is
 * lost, and only its loot comes back, to the credit of the nearest hero.
 */
export function fall(stage: Stage, actor: Actor, safety: Point, cause: string): void {
  if (actor.role === 'creature' && gaitOf(stage, actor) === 'flies') return;
  stage.cue('blink', { x: actor.x, y: actor.y });
  stage.place(actor, safety);
  if (actor.role === 'hero') {
    noteDeed(actor, 'fall');
    stage.cue('blink', actor);
    strike(stage, actor, { kind: 'hazard', cause, attack: FALL });
    return;
  }
  actor.intent = actor.dash = undefined;
  if (actor.side !== 'wild' || actor.mood !== 'angry') return;
  const hero = nearest(actor, stage.heroes);
  actor.health = 0;
  perish(stage, actor, hero);
}
