import type { Perks } from './perks.ts';
import type { Standing } from './standing.ts';
import type { Turn } from './turn.ts';

/** One step of a foe's loop. `attack` is a multiple of its base attack; `guard` and `mend` are shares of its health. */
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

/** How a foe bends the rules. */
export interface Gimmick {
  readonly rule: string;
  /** What the foe says before cards are placed. */
  readonly announce: (standing: Standing) => string;
  /** Runs once the tune's shape and Groove are known, before any card. */
  readonly bend?: (turn: Turn) => void;
  /** Runs after the tune, just before the foe's move. */
  readonly reacts?: (turn: Turn) => void;
}

export type Rank = 'enemy' | 'elite' | 'boss';

export interface Foe {
  readonly id: string;
  readonly name: string;
  readonly rank: Rank;
  /** A boss's floor, or the first floor of any other foe. */
  readonly floor: number;
  /** Its share of the floor's usual health, in percent. */
  readonly health: number;
  readonly moves: readonly Move[];
  readonly taunt: string;
  /** What its door warns of: its rule, or else what its moves ask for. */
  readonly habit: string;
  readonly gimmick?: Gimmick;
  /** It is met only by a newcomer, and never drawn at random. */
  readonly teaches?: boolean;
}

/** A move in exact numbers. `damage` is for each hit. */
export type Intent = Required<Omit<Move, 'attack'>> & { readonly damage: number };

export const FLOORS = 15;
export const BOSS_EVERY = 3;

export function isBossFloor(floor: number): boolean {
  return floor % BOSS_EVERY === 0;
}

/** An enemy's health and base attack on each floor. Health keeps pace with a band, and attack with a deck's block. */
const HEALTH = [44, 50, 54, 110, 150, 150, 290, 370, 330, 520, 640, 520, 840, 960, 780];
const ATTACK = [11, 12, 12, 14, 15, 14, 16, 16, 15, 17, 18, 16, 18, 19, 16];

const RANK_HEALTH: Readonly<Record<Rank, number>> = { enemy: 1, elite: 1.5, boss: 2 };

export function healthOf({ rank, health }: Foe, floor: number, perks: Perks): number {
  const percent =
    (rank === 'boss' ? perks.bossHealthPercent : perks.enemyHealthPercent) + perks.healthPerFloor * (floor - 1);
  return Math.floor((HEALTH[floor - 1]! * RANK_HEALTH[rank] * health * percent) / 10_000);
}

export function attackOn(floor: number, perks: Perks): number {
  return ATTACK[floor - 1]! + perks.foeAttack;
}

/** `bonus` is shared among the hits, so that a flurry grows no faster than a blow. */
export function inNumbers(move: Move, base: number, health: number, bonus = 0): Intent {
  const hits = move.attack ? (move.hits ?? 1) : 0;
  return {
    damage: hits && Math.max(0, Math.floor(base * (move.attack ?? 0) + bonus / hits)),
    hits,
    pierces: move.pierces ?? false,
    guard: Math.floor(health * (move.guard ?? 0)),
    mend: Math.floor(health * (move.mend ?? 0)),
    fury: move.fury ?? 0,
    hex: move.hex ?? 0,
    rattles: move.rattles ?? false,
    spikes: move.spikes ?? 0,
  };
}

/** What the foe means to do, before Jest and this turn's tune. */
export function intentOf({ moves }: Foe, { turn, foeAttack, foeMaxHealth, fury }: Standing, perks: Perks): Intent {
  const growth = perks.foeGrowth * Math.floor(turn / moves.length);
  return inNumbers(moves[turn % moves.length]!, foeAttack, foeMaxHealth, growth + fury);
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
