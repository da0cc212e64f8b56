import { ahead, distance, inBounds, type Direction, type Point } from '../../core/grid.ts';
import { areFoes, blameOf } from '../creatures/actions.ts';
import type { Actor } from '../state/actor.ts';
import type { Effect } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import type { Blow } from './blow.ts';
import { strike } from './damage.ts';

export interface EffectKind {
  readonly id: string;
  /** One tick. Returns whether it goes on. */
  advance(stage: Stage, effect: Effect): boolean;
}

export interface Launch {
  readonly attack: number;
  readonly range: number;
  readonly direction?: Direction;
}

export function launch(
  stage: Stage,
  owner: Actor,
  kind: string,
  { attack, range, direction = owner.facing }: Launch,
): Effect {
  const { x, y, side } = owner;
  const cause = blameOf(stage, owner);
  const effect = {
    id: stage.nextId(),
    kind,
    x,
    y,
    direction,
    age: 0,
    range,
    attack,
    owner: owner.id,
    side,
    cause,
    struck: [],
  };
  stage.zone.effects.push(effect);
  return effect;
}

export function advanceEffects(stage: Stage): void {
  const { zone } = stage;
  if (zone.effects.length === 0) return;
  // Effects may launch others, which wait for the next tick.
  const current = zone.effects;
  zone.effects = [];
  const lasting = current.filter((effect) => {
    const goesOn = stage.content.effects.get(effect.kind).advance(stage, effect);
    effect.age++;
    return goesOn;
  });
  zone.effects = lasting.concat(zone.effects);
}

/** Lets a blow fall on a tile: on a foe of its side, or on a prop that a hero can break. Returns whether it met either. */
export function strikeTile(stage: Stage, at: Point, side: Actor['side'], blow: Blow): boolean {
  const target = stage.actorAt(at);
  if (target && areFoes({ side }, target)) {
    strike(stage, target, blow);
    return true;
  }
  const prop = stage.propAt(at);
  const kind = prop && stage.content.props.get(prop.kind);
  if (!prop || !kind?.onStruck || blow.attacker?.role !== 'hero') return false;
  kind.onStruck(stage, blow.attacker, prop);
  return true;
}

/** As `strikeTile`, but an effect hits each actor only once. */
export function touch(stage: Stage, effect: Effect, at: Point, kind: Blow['kind']): boolean {
  const target = stage.actorAt(at);
  if (target && effect.struck.includes(target.id)) return false;
  if (target) effect.struck.push(target.id);
  const { attack, cause, direction } = effect;
  return strikeTile(stage, at, effect.side, { kind, attacker: stage.actor(effect.owner), cause, direction, attack });
}

/** Shots fly over water and past creatures, but not through what is solid. */
export function isOpenToShots(stage: Stage, at: Point): boolean {
  const scenery = stage.sceneryAt(at);
  return !scenery.solid && !scenery.opaque && !stage.hasSolidProp(at) && inBounds(stage.zone, at.x, at.y);
}

/** The tiles that a shot would cross. */
export function laneOf(stage: Stage, from: Point, direction: Direction, range: number): Point[] {
  const tiles: Point[] = [];
  for (let at = ahead(from, direction); tiles.length < range && isOpenToShots(stage, at); at = ahead(at, direction))
    tiles.push(at);
  return tiles;
}

/** The tiles whose distance from a centre rounds to `inner` or more, and `outer` or less. */
export function ringOf(centre: Point, inner: number, outer = inner): Point[] {
  const tiles: Point[] = [];
  for (let y = centre.y - outer; y <= centre.y + outer; y++) {
    for (let x = centre.x - outer; x <= centre.x + outer; x++) {
      const radius = Math.round(distance({ x, y }, centre));
      if (radius >= inner && radius <= outer && x >= 0 && y >= 0) tiles.push({ x, y });
    }
  }
  return tiles;
}

/** Flies straight, a tile every `pace` ticks, until its range runs out or something stops it. */
export function missile(
  id: string,
  { pace, kind, pierces }: { pace: number; kind: Blow['kind']; pierces: boolean },
): EffectKind {
  return {
    id,
    advance(stage, effect) {
      // Someone may have walked into it.
      if (touch(stage, effect, effect, kind) && !pierces) return false;
      if (effect.age % pace !== 0) return true;
      const next = ahead(effect, effect.direction);
      if (effect.range === 0) return false;
      const isOpen = isOpenToShots(stage, next);
      const hasHit = touch(stage, effect, next, kind);
      if (!isOpen && !hasHit) stage.cue('fizzle', effect);
      if (!isOpen || (hasHit && !pierces)) return false;
      Object.assign(effect, next).range--;
      return true;
    },
  };
}

export const RIPPLE_TICKS = 3;

/** A ring that spreads from its centre, a tile at a time. */
export function ripple(id: string): EffectKind {
  return {
    id,
    advance(stage, effect) {
      const radius = Math.floor(effect.age / RIPPLE_TICKS) + 1;
      if (radius > effect.range) return false;
      for (const at of ringOf(effect, radius)) touch(stage, effect, at, 'spell');
      return true;
    },
  };
}
