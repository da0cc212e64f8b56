// How hard each floor is. `npm run balance -- delve` measures the outcome.
import type { Difficulty } from '../../../../core/game.ts';
import type { Scaling } from '../../engine/combat/danger.ts';

/**
 * `depth` sets the number of rooms, and `budget` the points that each spends on creatures. A floor has `kinds` of foe,
 * from its theme's down to `rank`, and each pack has gold `leaders`. Letters grow strong against crowds much faster than
 * against a boss that guards itself, so the two have a danger each.
 */
export const FLOORS = [
  { depth: 1, budget: 9, rank: 1, kinds: 4, leaders: 0, rooms: 0.7, boss: 0.3 },
  { depth: 1, budget: 11, rank: 2, kinds: 4, leaders: 0, rooms: 1.2, boss: 1 },
  { depth: 2, budget: 13, rank: 2, kinds: 4, leaders: 1, rooms: 2.1, boss: 2.4 },
  { depth: 2, budget: 16, rank: 3, kinds: 5, leaders: 1, rooms: 4.2, boss: 4.2 },
  { depth: 2, budget: 19, rank: 4, kinds: 5, leaders: 1, rooms: 7.5, boss: 5.6 },
  { depth: 3, budget: 22, rank: 4, kinds: 5, leaders: 1, rooms: 12, boss: 9 },
] as const;

/** A difficulty changes the danger itself. */
export const DELVE_SCALING: Scaling = {
  health: [1, 1.8],
  harm: [1.05, 1.5],
  bounty: [1, 1.5],
  extraHealth: [2, 2],
  extraHarm: [3.7, 3.7],
  bossHarm: [3, 3.5],
  warnings: [1, 1],
  difficulties: {},
};

/** Relics make short work of whatever only has to be hit. */
export const TOUGHNESS = { ordinary: 2, champion: 2.4 };

const SCALES: Readonly<Record<Difficulty, (danger: number) => number>> = {
  easy: (danger) => 0.5 * danger,
  normal: (danger) => danger,
  hard: (danger) => 1.25 * danger + 0.5,
};

export function dangerOn(floor: number, among: 'rooms' | 'boss', difficulty: Difficulty): number {
  return SCALES[difficulty](FLOORS[floor - 1]![among]);
}
