import { CLOCKWISE, OPPOSITE, ahead, inBounds } from '../../../../core/grid.ts';
import { shed } from '../items/ledger.ts';
import type { Effect } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import type { Blow } from './blow.ts';
import { isOpenToShots, spawn, touch, type EffectKind } from './effects.ts';

export interface Flight {
  /** Ticks for each tile. */
  readonly pace: number;
  readonly kind: Blow['kind'];
  /** It goes on through whoever it hits. */
  readonly pierces?: boolean;
  readonly passesTerrain?: boolean;
  /** On each tile that it enters. */
  readonly passed?: (stage: Stage, effect: Effect) => void;
  readonly ended?: (stage: Stage, effect: Effect) => void;
}

/** Flies straight until its range runs out or something stops it. */
export function missile(id: string, flight: Flight): EffectKind {
  const { pace, kind, pierces, passesTerrain } = flight;
  const fly = (stage: Stage, effect: Effect): boolean => {
    // Someone may have walked into it.
    if (effect.age > 0 && touch(stage, effect, effect, kind) && !pierces) return false;
    if (effect.age % pace !== 0) return true;
    if (effect.range === 0) return false;
    const next = ahead(effect, effect.direction);
    const isOpen = passesTerrain ? inBounds(stage.zone, next.x, next.y) : isOpenToShots(stage, next);
    const hasHit = touch(stage, effect, next, kind);
    if (!isOpen && !hasHit) stage.cue('fizzle', effect);
    if (!isOpen || (hasHit && !pierces)) return false;
    Object.assign(effect, next).range--;
    flight.passed?.(stage, effect);
    return true;
  };
  return {
    id,
    flies: true,
    advance(stage, effect) {
      if (fly(stage, effect)) return true;
      flight.ended?.(stage, effect);
      return false;
    },
  };
}

/** An arrow can be picked up again at once if it missed, and otherwise when what it sticks in has died. */
export function recover(item: string): NonNullable<Flight['ended']> {
  return (stage, arrow) => {
    const victim = arrow.struck.map((id) => stage.actor(id)).findLast((actor) => actor?.side === 'wild');
    if (victim?.role === 'creature') victim.lodged = [...(victim.lodged ?? []), item];
    else shed(stage, arrow, item, 'recovered', arrow.owner);
  };
}

/** Splits into two, to the left and the right. */
export function fork(kind: string, range: number): NonNullable<Flight['ended']> {
  return (stage, effect) => {
    const side = CLOCKWISE[effect.direction];
    for (const direction of [side, OPPOSITE[side]]) spawn(stage, effect, kind, { direction, range });
  };
}
