import { clamp, type Point } from '../../../../core/grid.ts';
import { hashPoint, hashWords } from '../../../../core/hash.ts';
import { seconds } from '../../../../core/time.ts';
import { seedOf } from '../world/seeds.ts';
import type { Stage } from '../world/stage.ts';

export type WeatherKind = 'mist' | 'rain' | 'snow' | 'bubbles';

/** The weather of a place, as it is declared. */
export interface Climate {
  readonly kind: WeatherKind;
  /** How much of the time it lasts. At 1 it never clears. */
  readonly share: number;
}

export interface Weather {
  readonly kind: WeatherKind;
  /** Above 0, and up to 1. It builds and fades over a few seconds. */
  readonly strength: number;
}

/** Each such stretch of the clock has one spell. It does not divide a day, so that no hour is always wet. */
export const SEASON_TICKS = seconds(3 * 60);
export const ONSET_TICKS = seconds(8);

/** The spell of the season that a time lies in. The seed decides how early in the season it comes. */
export function spellAt({ share }: Climate, seed: string, time: number): { from: number; until: number } {
  if (share >= 1) return { from: -Infinity, until: Infinity };
  const season = Math.floor(time / SEASON_TICKS);
  const length = Math.round(share * SEASON_TICKS);
  const from = season * SEASON_TICKS + (hashPoint(season, saltOf(seed)) % (SEASON_TICKS - length));
  return { from, until: from + length };
}

let salted = { seed: '', salt: hashWords('')[0] };

function saltOf(seed: string): number {
  if (salted.seed !== seed) salted = { seed, salt: hashWords(seed)[0] };
  return salted.salt;
}

/** The clock stands still under a sky that does not turn, so there the weather goes by the tick. */
export function weatherTime({ declared, world, tick }: Stage): number {
  return declared.sky === 'turning' ? world.saga.clock : tick;
}

/** Nothing, while the sky is clear. */
export function weatherIn(stage: Stage): Weather | undefined {
  const climate = stage.declared.weather;
  if (!climate) return undefined;
  const time = weatherTime(stage);
  const { from, until } = spellAt(climate, seedOf(stage.world.saga, stage.zone.id), time);
  const strength = clamp(Math.min(time - from, until - time) / ONSET_TICKS, 0, 1);
  return strength > 0 ? { kind: climate.kind, strength } : undefined;
}

export function isRainedOn(stage: Stage, at: Point): boolean {
  return weatherIn(stage)?.kind === 'rain' && !stage.groundAt(at).indoors;
}
