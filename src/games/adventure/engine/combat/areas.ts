import { stepsBetween, toward, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { areFoes, foesWithin, shove } from '../creatures/actions.ts';
import type { Effect } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import type { Blow } from './blow.ts';
import { ringOf, spawn, touch, type EffectKind } from './effects.ts';

export const RIPPLE_TICKS = 3;

/** A ring that spreads from its centre a tile at a time. One that `returns` then closes again, and hits again. */
export function ripple(id: string, { returns = false } = {}): EffectKind {
  return {
    id,
    advance(stage, effect) {
      const reach = Math.floor(effect.age / RIPPLE_TICKS) + 1;
      if (reach > effect.range * (returns ? 2 : 1)) return false;
      if (effect.age === effect.range * RIPPLE_TICKS) effect.struck = [];
      const radius = reach > effect.range ? 2 * effect.range + 1 - reach : reach;
      for (const at of ringOf(stage, effect, radius)) touch(stage, effect, at, 'spell');
      return true;
    },
  };
}

/** Hits everything within its range at once, and is seen for a while after. */
export function burst(id: string, kind: Blow['kind'], ticks: number): EffectKind {
  return {
    id,
    advance(stage, effect) {
      if (effect.age === 0) for (const at of ringOf(stage, effect, 0, effect.range)) touch(stage, effect, at, kind);
      return effect.age < ticks;
    },
  };
}

/** Hurts whoever steps on its tile, once each. Its range is how many seconds it lasts. */
export const trail: EffectKind = {
  id: 'trail',
  advance(stage, effect) {
    if (stage.actorAt(effect)) touch(stage, effect, effect, 'spell');
    return effect.age < seconds(effect.range);
  },
};

const TRAP_TICKS = seconds(30);
export const SNARE_COOLDOWN = seconds(2);

function foeOn(stage: Stage, effect: Effect, tiles: readonly Point[]): Point | undefined {
  return tiles.find((at) => {
    const actor = stage.actorAt(at);
    return actor !== undefined && areFoes(effect, actor);
  });
}

/** Waits on one tile, and springs once. */
export const trap: EffectKind = {
  id: 'trap',
  advance(stage, effect) {
    if (!foeOn(stage, effect, [effect])) return effect.age < TRAP_TICKS;
    touch(stage, effect, effect, 'spell');
    return false;
  },
};

export function snareTiles({ x, y }: Point): Point[] {
  return [0, 1].flatMap((dy) => [0, 1].map((dx) => ({ x: x + dx, y: y + dy })));
}

/** Covers four tiles, sends out a wave when it springs, and sets itself again. Its range counts the cooldown down. */
export const snare: EffectKind = {
  id: 'snare',
  advance(stage, effect) {
    const victim = effect.range === 0 ? foeOn(stage, effect, snareTiles(effect)) : undefined;
    effect.range = victim ? SNARE_COOLDOWN : Math.max(0, effect.range - 1);
    if (victim) {
      effect.struck = [];
      touch(stage, effect, victim, 'spell');
      spawn(stage, effect, 'wave', { ...victim, range: 2, attack: effect.attack / 3 });
    }
    return effect.age < TRAP_TICKS;
  },
};

const HOLE_TICKS = 45;
const PULL_TICKS = 15;

/** Draws foes in a tile at a time, and hurts them as it does. */
export const blackHole: EffectKind = {
  id: 'black-hole',
  advance(stage, hole) {
    if (hole.age % PULL_TICKS !== 0) return hole.age < HOLE_TICKS;
    hole.struck = [];
    for (const foe of foesWithin(stage, hole, hole.range)) {
      if (stepsBetween(foe, hole) > 0 && stage.actor(foe.id)) shove(stage, foe, toward(foe, hole));
      touch(stage, hole, foe, 'spell');
    }
    return hole.age < HOLE_TICKS;
  },
};
