import { samePoint, toward, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Interaction } from '../hero/interactions.ts';
import { shed } from '../items/ledger.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { laneOf, ringOf, spawn, touch, type EffectKind } from './effects.ts';

export const FUSE_TICKS = seconds(2);
const PUSH_TILES = 3;

/** Lies with its fuse lit, then hits every foe in range. One that kills leaves another `item` behind. */
export function bomb(id: string, item: string): EffectKind {
  return {
    id,
    pushable: true,
    advance(stage, effect) {
      if (effect.age < FUSE_TICKS) return true;
      for (const at of ringOf(stage, effect, 0, effect.range)) touch(stage, effect, at, 'ranged');
      if (effect.struck.some((victim) => !stage.actor(victim))) shed(stage, effect, item, 'recovered', effect.owner);
      spawn(stage, effect, 'blast');
      stage.cue('blast', effect);
      return false;
    },
  };
}

/** Walking into a bomb rolls it on, up to the first creature in its way. */
export function pushInteraction(stage: Stage, hero: Hero, at: Point): Interaction | undefined {
  const lit = stage.zone.effects.find(
    (effect) => samePoint(effect, at) && stage.content.effects.get(effect.kind).pushable,
  );
  if (!lit) return undefined;
  const lane = laneOf(stage, at, toward(hero, at), PUSH_TILES);
  const end = lane.find((tile) => stage.actorAt(tile)) ?? lane.at(-1);
  return end && { ...at, verb: 'Push', name: 'Bomb', perform: () => void Object.assign(lit, end) };
}
