import { HUNDRED } from '../state/actor.ts';
import type { Ground, Scenery } from './kinds.ts';

/** Where a kind of body can go. */
export type Gait = 'walks' | 'wades' | 'swims' | 'flies';

export const STEP_TICKS = 6;

/** Rules, bots and generators all ask this one question of the terrain. */
export function bears(gait: Gait, ground: Ground, scenery: Scenery): boolean {
  if (gait === 'flies') return ground.footing !== 'none';
  if (scenery.solid) return false;
  return ground.footing === 'land' ? gait !== 'swims' : ground.footing === 'water' && gait !== 'walks';
}

/** In hundredths of a tick. Each point of haste makes an action 10% faster, and each point below zero as much slower. */
export function hastened(ticks: number, haste: number): number {
  return Math.round(haste >= 0 ? (ticks * HUNDRED * 10) / (10 + haste) : (ticks * HUNDRED * (10 - haste)) / 10);
}

export function stepTime(ticks: number, ground: Ground, haste: number): number {
  return hastened((ticks * ground.toll) / 100, haste);
}
