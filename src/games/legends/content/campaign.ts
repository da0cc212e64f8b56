import type { Difficulty } from '../../../core/game.ts';

/** What wins a match. Until it is met, the red Nexus is sealed. */
export type Goal =
  | { readonly kind: 'reach' | 'beacons' | 'boss' }
  | { readonly kind: 'hold'; readonly rounds: number }
  | { readonly kind: 'hunt'; readonly kills: number };

/** One match of Legends of Valor. A single match is played on the first. */
export interface Battlefield {
  readonly id: string;
  readonly name: string;
  readonly story: string;
  readonly goal: Goal;
  /** Heroes below this level are raised to it before the match. */
  readonly level: number;
  /** Its monsters' damage, in percent of their rows'. */
  readonly fury: number;
  /** The share of each kind of ground. */
  readonly ground: Readonly<Record<'bush' | 'cave' | 'koulou' | 'plain' | 'obstacle', number>>;
  /** The rows that hold a monster at the start, for three lanes. Which lane gets which is drawn. */
  readonly vanguard: readonly (readonly number[])[];
  /** The monsters that a wave sends down three lanes. Which lane gets which is drawn, and shown ahead. */
  readonly wave: readonly number[];
  /** The row where a wave enters, unless a hero is past it. */
  readonly entry?: number;
  /** The first round in which monsters mark cells. */
  readonly marksFrom?: number;
}

/** The boss of the last match. */
export const TYRANT = {
  row: { name: 'The Ashen Tyrant', family: 'dragon', level: 10, damage: 2800, defense: 900, dodge: 0 },
  /** In percent of a monster's of its level. */
  health: 600,
  move: { name: 'Ruin', percent: 200 },
  /** It leaps to another lane in every round that is a multiple of this. */
  leapsEvery: 5,
} as const;

export const CAMPAIGN: readonly Battlefield[] = [
  {
    id: 'border-meadows',
    name: 'Border Meadows',
    story: 'Three roads lead north.',
    goal: { kind: 'reach' },
    level: 1,
    fury: 100,
    ground: { bush: 20, cave: 20, koulou: 20, plain: 30, obstacle: 10 },
    vanguard: [[0], [0], [0]],
    wave: [2, 1, 0],
    marksFrom: 5,
  },
  {
    id: 'briar-vale',
    name: 'Briar Vale',
    story: 'The horde storms one lane after another.',
    goal: { kind: 'hold', rounds: 18 },
    level: 3,
    fury: 135,
    ground: { bush: 45, cave: 10, koulou: 10, plain: 25, obstacle: 10 },
    vanguard: [[2, 1, 1], [], []],
    wave: [5, 0, 0],
  },
  {
    id: 'the-stockade',
    name: 'The Stockade',
    story: 'Palisades narrow every lane, and three beacons seal the Nexus.',
    goal: { kind: 'beacons' },
    level: 5,
    fury: 100,
    ground: { bush: 10, cave: 10, koulou: 15, plain: 25, obstacle: 40 },
    vanguard: [[2, 1, 0], [1], []],
    wave: [2, 0, 0],
  },
  {
    id: 'hollow-hills',
    name: 'Hollow Hills',
    story: 'Waves burrow up in the middle of the field.',
    goal: { kind: 'hunt', kills: 10 },
    level: 7,
    fury: 90,
    ground: { bush: 10, cave: 45, koulou: 15, plain: 20, obstacle: 10 },
    vanguard: [[3, 2, 2], [2], []],
    wave: [3, 0, 0],
    entry: 2,
  },
  {
    id: 'red-summit',
    name: 'Red Summit',
    story: 'The Ashen Tyrant leaps from lane to lane.',
    goal: { kind: 'boss' },
    level: 10,
    fury: 90,
    ground: { bush: 15, cave: 10, koulou: 45, plain: 20, obstacle: 10 },
    vanguard: [[1], [0], []],
    wave: [2, 0, 0],
  },
];

export function describeGoal(goal: Goal): string {
  switch (goal.kind) {
    case 'reach':
      return 'Reach the red Nexus.';
    case 'hold':
      return `Hold your Nexus for ${goal.rounds} rounds.`;
    case 'beacons':
      return 'Step on each beacon, and then reach the red Nexus.';
    case 'hunt':
      return `Slay ${goal.kills} monsters.`;
    case 'boss':
      return 'Slay the Tyrant.';
  }
}

export function describeBattlefield({ story, goal }: Battlefield): string {
  return `${story} ${describeGoal(goal)}`;
}

export interface Pace {
  /** Rounds between waves. */
  readonly wavePeriod: number;
  /** Rounds that a dead hero misses. */
  readonly missedRounds: number;
  readonly looksAhead: boolean;
  /** The monsters' health and damage, in percent. */
  readonly health: number;
  readonly damage: number;
}

export const PACES: Readonly<Record<Difficulty, Pace>> = {
  easy: { wavePeriod: 8, missedRounds: 0, looksAhead: false, health: 100, damage: 85 },
  normal: { wavePeriod: 6, missedRounds: 2, looksAhead: false, health: 130, damage: 95 },
  hard: { wavePeriod: 4, missedRounds: 2, looksAhead: true, health: 160, damage: 148 },
};

/** From this round on, each wave is a level and a percentage stronger than the last, so that no match stalls. */
export const ESCALATION_ROUND = 40;
export const ESCALATION_PERCENT = 20;
