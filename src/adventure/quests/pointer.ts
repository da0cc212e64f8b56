import { stepsBetween, type Point } from '../../core/grid.ts';
import type { Hero } from '../state/actor.ts';
import { landmark } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import type { Target } from './quest.ts';

function nearest<T extends Point>(hero: Hero, things: readonly T[], suits: (thing: T) => boolean): Point | undefined {
  let best: T | undefined;
  for (const thing of things) {
    if (suits(thing) && (!best || stepsBetween(hero, thing) < stepsBetween(hero, best))) best = thing;
  }
  return best && { x: best.x, y: best.y };
}

export function locate(stage: Stage, hero: Hero, target: Target): Point | undefined {
  const { creatures, props, drops } = stage.zone;
  if ('landmark' in target) return landmark(stage, target.landmark);
  if ('prop' in target) return nearest(hero, props, (prop) => prop.kind === target.prop && !prop.open);
  if ('drop' in target) return nearest(hero, drops, (drop) => drop.stack.item === target.drop);
  return nearest(hero, creatures, ({ breed, elite }) => target.breeds.includes(breed) && (elite || !target.elite));
}
