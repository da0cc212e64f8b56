import { DIRECTIONS, ahead, toward, type Point } from '../../../../core/grid.ts';
import { happens } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict } from '../combat/conditions.ts';
import type { EffectKind } from '../combat/effects.ts';
import type { Interaction } from '../hero/interactions.ts';
import type { Hero } from '../state/actor.ts';
import { isRainedOn } from '../weather/climate.ts';
import type { Stage } from '../world/stage.ts';
import { alter, stain } from './change.ts';

/** How many trees deep a fire can spread before it burns out. */
const SPREAD = 4;
const BURN_TICKS = seconds(3);
const LICK_TICKS = seconds(0.8);
const ASH_TICKS = seconds(180);

/** Sets a tree, hedge or bush alight. Nothing burns in a haven, or in the rain. */
export function ignite(stage: Stage, { x, y }: Point, range = SPREAD): void {
  if (!stage.sceneryAt({ x, y }).burns || stage.isHaven({ x, y }) || isRainedOn(stage, { x, y })) return;
  alter(stage, { x, y }, 'scenery', 'blaze');
  stage.cue('burn', { x, y });
  const flame = {
    kind: blaze.id,
    x,
    y,
    direction: 'north',
    age: 1,
    range,
    attack: 0,
    owner: 0,
    side: 'folk',
    cause: 'fire',
  } as const;
  stage.zone.effects.push({ id: stage.nextId(), ...flame, struck: [] });
}

/** A burning tree. It burns whoever stands beside it, may light its neighbours, and leaves ash. */
export const blaze: EffectKind = {
  id: 'blaze',
  advance(stage, fire) {
    if (fire.age % LICK_TICKS === 0) {
      for (const at of DIRECTIONS.map((direction) => ahead(fire, direction))) {
        const bystander = stage.actorAt(at);
        if (bystander && bystander.side !== 'folk') afflict(stage, bystander, 'burning');
        if (fire.range > 0 && happens(stage.world.saga.random.combat, 0.45)) ignite(stage, at, fire.range - 1);
      }
    }
    if (fire.age < BURN_TICKS && !isRainedOn(stage, fire)) return true;
    alter(stage, fire, 'scenery', 'none');
    if (stage.groundAt(fire).id === 'woods') alter(stage, fire, 'ground', 'grass');
    stain(stage, fire, 'ash', ASH_TICKS);
    return false;
  },
};

/** Lava stops whoever it would burn, and singes them for trying. */
export function lavaInteraction(stage: Stage, hero: Hero, at: Point): Interaction | undefined {
  const { isMolten, name } = stage.groundAt(at);
  if (!isMolten || hero.facing !== toward(hero, at)) return undefined;
  return { ...at, verb: 'Touch', name, isHidden: true, perform: () => afflict(stage, hero, 'burning') };
}
