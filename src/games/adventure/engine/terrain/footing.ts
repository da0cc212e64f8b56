import { OPPOSITE, type Direction } from '../../../../core/grid.ts';
import { HUNDRED } from '../state/units.ts';
import type { Ground, Scenery } from './kind.ts';

/** Where a kind of body can go. */
export type Gait = 'walks' | 'wades' | 'sails' | 'swims' | 'flies' | 'phases' | 'rooted';

const FOOTINGS: Readonly<Record<Gait, readonly Ground['footing'][]>> = {
  walks: ['land'],
  wades: ['land', 'water'],
  sails: ['land', 'water', 'deep'],
  swims: ['water', 'deep'],
  flies: ['land', 'water', 'gulf'],
  phases: ['land', 'water', 'deep', 'gulf'],
  rooted: ['land'],
};

export const STEP_TICKS = 6;

/** Rules, bots and generators all ask this one question of the terrain. */
export function bears(gait: Gait, ground: Ground, scenery: Scenery): boolean {
  const passes = gait === 'phases' ? (scenery.natural ?? scenery.isMassive) : gait === 'flies' && scenery.natural;
  if (scenery.solid && !passes) return false;
  return FOOTINGS[gait].includes(ground.footing);
}

export function heroGait({ phases, sails }: { readonly phases: number; readonly sails: number }): Gait {
  return phases > 0 ? 'phases' : sails > 0 ? 'sails' : 'wades';
}

/** In hundredths of a tick. Each point of haste makes an action 10% faster, and each point below zero as much slower. */
export function hastened(ticks: number, haste: number): number {
  return Math.round(haste >= 0 ? (ticks * HUNDRED * 10) / (10 + haste) : (ticks * HUNDRED * (10 - haste)) / 10);
}

export function isWet({ footing }: Ground): boolean {
  return footing === 'water' || footing === 'deep';
}

const CURRENT = { with: 50, against: 250 } as const;

/** How long a step onto some ground takes, in percent. Water does not slow what is `afloat`, but a current still tells. */
export function tollOf(ground: Ground, afloat: boolean, direction?: Direction): number {
  if (ground.flow && direction === ground.flow) return CURRENT.with;
  if (ground.flow && direction === OPPOSITE[ground.flow]) return CURRENT.against;
  return afloat && isWet(ground) ? 100 : ground.toll;
}

export function stepTime(ticks: number, ground: Ground, haste: number, afloat = false, direction?: Direction): number {
  return hastened((ticks * tollOf(ground, afloat, direction)) / 100, haste);
}
