// The Void erases each world from the outside in.
import { clamp, distance, type Point } from '../../../../../core/grid.ts';
import { fraction, type Stream } from '../../../../../core/random.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { harmOf } from '../../../engine/combat/danger.ts';
import { statsOf } from '../../../engine/hero/stats.ts';
import { destroy } from '../../../engine/items/ledger.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import { alter } from '../../../engine/terrain/change.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import type { Circle } from './rounds.ts';
import type { Edge } from './state.ts';

export const ERASED = 'hole';
/** The ground that goes next, and the line at which the closing will stop. */
export const FADING = 'grid';
export const RING = 'firm-grid';
const FRINGE = 2;
/** The share of a hero's health that the Void takes each second. It outruns any flask. */
const HUNGER = 0.12;

export function isInside(circle: Circle, at: Point, margin = 0): boolean {
  return distance(circle, at) < circle.radius - margin;
}

export function circleAt({ from, to, closesAt, closedAt }: Edge, tick: number): Circle {
  const share = clamp((tick - closesAt) / Math.max(1, closedAt - closesAt), 0, 1);
  const between = (key: keyof Circle): number => from[key] + (to[key] - from[key]) * share;
  return { x: between('x'), y: between('y'), radius: between('radius') };
}

/** A smaller circle somewhere within another. */
export function circleWithin(random: Stream, outer: Circle, radius: number): Circle {
  const aside = (): number => Math.trunc((2 * fraction(random) - 1) * 0.6 * (outer.radius - radius));
  return { x: outer.x + aside(), y: outer.y + aside(), radius };
}

function eachTile({ zone }: Stage, { x, y, radius }: Circle, visit: (at: Point) => void): void {
  for (let row = Math.max(0, Math.floor(y - radius)); row <= Math.min(zone.height - 1, y + radius); row++) {
    for (let column = Math.max(0, Math.floor(x - radius)); column <= Math.min(zone.width - 1, x + radius); column++)
      visit({ x: column, y: row });
  }
}

export function drawRing(stage: Stage, ring: Circle): void {
  eachTile(stage, ring, (at) => {
    if (isInside(ring, at) && !isInside(ring, at, 1)) alter(stage, at, 'ground', RING);
  });
}

/** Erases what lies between the edge's first circle and where it is now, and marks what goes next. */
export function erode(stage: Stage, edge: Edge): void {
  const now = circleAt(edge, stage.tick);
  eachTile(stage, edge.from, (at) => {
    const { id, footing } = stage.groundAt(at);
    if (id === ERASED || footing === 'gulf' || isInside(now, at, FRINGE)) return;
    if (isInside(now, at)) {
      if (!isInside(edge.to, at)) alter(stage, at, 'ground', FADING);
      return;
    }
    alter(stage, at, 'ground', ERASED);
    alter(stage, at, 'scenery', 'none');
  });
  const { creatures, props, drops } = stage.zone;
  const isLost = (at: Point): boolean => !isInside(now, at);
  for (const creature of creatures.filter(isLost)) if (creature.side === 'wild') stage.remove(creature);
  for (const prop of props.filter(isLost)) stage.removeProp(prop);
  for (const drop of drops.filter(isLost)) {
    stage.removeDrop(drop);
    destroy(stage, [drop.stack], 'erased');
  }
}

/** Once a second, for a hero on erased ground. No armor helps. */
export function gnaw(stage: Stage, hero: Hero): void {
  const attack =
    (HUNGER * statsOf(stage.content, hero).maxHealth) / harmOf(stage, hero, { kind: 'condition', attack: 1 });
  strike(stage, hero, { kind: 'condition', cause: 'the Void', attack });
}
