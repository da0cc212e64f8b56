import type { Perks } from './perks.ts';
import type { Standing } from './standing.ts';
import type { Turn } from './turn.ts';

/** One step of a foe's loop. `attack`, `guard` and `mend` are multiples of its base attack. */
export interface Move {
  readonly attack?: number;
  readonly hits?: number;
  readonly pierces?: boolean;
  readonly guard?: number;
  readonly mend?: number;
  readonly fury?: number;
  /** Cards fewer in the next hand. */
  readonly hex?: number;
  readonly rattles?: boolean;
  /** Health that each hit on the foe costs this turn. */
  readonly spikes?: number;
}

/** How a boss bends the rules. */
export interface Gimmick {
  readonly rule: string;
  /** What the boss says before cards are placed. */
  readonly announce: (standing: Standing) => string;
  /** Runs once the tune's shape and Groove are known, before any card. */
  readonly bend: (turn: Turn) => void;
}

export interface Foe {
  readonly id: string;
  readonly name: string;
  /** A boss's floor, or the first floor of an enemy. */
  readonly floor: number;
  /** Its share of the floor's usual health, in percent. */
  readonly health: number;
  readonly moves: readonly Move[];
  readonly taunt: string;
  readonly gimmick?: Gimmick;
}

/** A move in exact numbers. `damage` is for each hit. */
export type Intent = Required<Omit<Move, 'attack'>> & { readonly damage: number };

export const FLOORS = 15;
export const BOSS_EVERY = 3;

export function isBossFloor(floor: number): boolean {
  return floor % BOSS_EVERY === 0;
}

export function healthOf(foe: Foe, floor: number, perks: Perks): number {
  const percent = foe.gimmick ? 2 * perks.bossHealthPercent : perks.enemyHealthPercent;
  return Math.floor(((36 + 4 * floor) * foe.health * percent) / 10_000);
}

export function attackOn(floor: number, perks: Perks): number {
  return 11 + Math.floor((4 * floor) / 5) + perks.foeAttack;
}

/** `bonus` is shared among the hits, so that a flurry grows no faster than a blow. */
export function inNumbers(move: Move, base: number, bonus = 0): Intent {
  const hits = move.attack ? (move.hits ?? 1) : 0;
  return {
    damage: hits && Math.max(0, Math.floor(base * (move.attack ?? 0) + bonus / hits)),
    hits,
    pierces: move.pierces ?? false,
    guard: Math.floor(base * (move.guard ?? 0)),
    mend: Math.floor(base * (move.mend ?? 0)),
    fury: move.fury ?? 0,
    hex: move.hex ?? 0,
    rattles: move.rattles ?? false,
    spikes: move.spikes ?? 0,
  };
}

/** What the foe means to do, before Jest and this turn's tune. */
export function intentOf({ moves }: Foe, { turn, foeAttack, fury }: Standing, perks: Perks): Intent {
  const growth = perks.foeGrowth * Math.floor(turn / moves.length);
  return inNumbers(moves[turn % moves.length]!, foeAttack, growth + fury);
}

export function describeIntent(intent: Intent): string[] {
  const { damage, hits, pierces, guard, mend, fury, hex, rattles, spikes } = intent;
  return [
    hits > 0 && `${pierces ? 'Pierces' : 'Attacks'} for ${damage}${hits > 1 ? `x${hits}` : ''}`,
    guard > 0 && `Guards for ${guard}`,
    mend > 0 && `Heals ${mend}`,
    fury > 0 && `Gains ${fury} Fury`,
    hex > 0 && `Hexes ${hex} card${hex > 1 ? 's' : ''}`,
    rattles && 'Breaks Groove',
    spikes > 0 && `Spikes ${spikes}`,
  ].filter((phrase) => phrase !== false);
}

export function keywordIdsOfIntent({ hits, pierces, guard, fury, hex, rattles, spikes }: Intent): string[] {
  const uses = { pierces: hits > 0 && pierces, guards: guard, fury, hexes: hex, groove: rattles, spikes };
  return Object.entries(uses).flatMap(([id, isUsed]) => (isUsed ? id : []));
}
