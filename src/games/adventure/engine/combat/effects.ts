import { ahead, distance, inBounds, type Direction, type Point } from '../../../../core/grid.ts';
import { areFoes, blameOf } from '../creatures/actions.ts';
import type { Actor } from '../state/actor.ts';
import type { Effect } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import type { Blow } from './blow.ts';
import { strike } from './damage.ts';

export interface EffectKind {
  readonly id: string;
  /** Walking into it sends it on. */
  readonly pushable?: boolean;
  /** It is a shot. */
  readonly flies?: boolean;
  /** One tick. Returns whether it goes on. */
  advance(stage: Stage, effect: Effect): boolean;
}

export type Launch = Pick<Effect, 'attack' | 'range'> &
  Partial<Pick<Effect, 'direction' | 'element' | 'inflicts' | 'label' | 'x' | 'y'>>;

/** Starts an effect from its owner's tile, and in the way that they face, unless told otherwise. */
export function launch(stage: Stage, owner: Actor, kind: string, how: Launch): void {
  const { x, y, side, tribe, banner, facing: direction } = owner;
  const cause = blameOf(stage, owner);
  stage.zone.effects.push({
    id: stage.nextId(),
    kind,
    x,
    y,
    direction,
    age: 0,
    owner: owner.id,
    side,
    tribe,
    banner,
    cause,
    struck: [],
    ...how,
  });
}

/** Starts an effect that takes after another. */
export function spawn(stage: Stage, parent: Effect, kind: string, how: Partial<Launch> = {}): void {
  stage.zone.effects.push({ ...parent, id: stage.nextId(), kind, age: 0, struck: [], ...how });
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
  if (blow.element) stage.content.elements.get(blow.element).touched?.(stage, at, blow);
  const target = stage.actorAt(at);
  if (target && areFoes({ side, tribe: blow.attacker?.tribe, banner: blow.attacker?.banner }, target)) {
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
  const { attack, cause, direction, element, inflicts } = effect;
  return strikeTile(stage, at, effect.side, {
    kind,
    attacker: stage.actor(effect.owner),
    cause,
    direction,
    attack,
    element,
    inflicts,
  });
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
export function ringOf(stage: Stage, centre: Point, inner: number, outer = inner): Point[] {
  const tiles: Point[] = [];
  for (let y = centre.y - outer; y <= centre.y + outer; y++) {
    for (let x = centre.x - outer; x <= centre.x + outer; x++) {
      const radius = Math.round(distance({ x, y }, centre));
      if (radius >= inner && radius <= outer && inBounds(stage.zone, x, y)) tiles.push({ x, y });
    }
  }
  return tiles;
}
