import type { Difficulty } from '../../core/game.ts';

/** One match of Legends of Valor. A single match is played on the first. */
export interface Battlefield {
  readonly id: string;
  readonly name: string;
  readonly story: string;
  /** Heroes below this level are raised to it before the match. */
  readonly level: number;
  /** The share of each kind of ground. */
  readonly ground: Readonly<Record<'bush' | 'cave' | 'koulou' | 'plain' | 'obstacle', number>>;
  /** The rows that hold a monster at the start, for each lane. */
  readonly vanguard: readonly (readonly number[])[];
}

export const CAMPAIGN: readonly Battlefield[] = [
  {
    id: 'border-meadows',
    name: 'Border Meadows',
    story: 'Three roads lead to the red Nexus.',
    level: 1,
    ground: { bush: 20, cave: 20, koulou: 20, plain: 30, obstacle: 10 },
    vanguard: [[0], [0], [0]],
  },
  {
    id: 'briar-vale',
    name: 'Briar Vale',
    story: 'Thickets feed spells, and shield monsters.',
    level: 3,
    ground: { bush: 45, cave: 10, koulou: 10, plain: 25, obstacle: 10 },
    vanguard: [[0], [1, 0], [0]],
  },
  {
    id: 'the-stockade',
    name: 'The Stockade',
    story: 'Palisades narrow every lane, and both flanks are doubly guarded.',
    level: 5,
    ground: { bush: 10, cave: 10, koulou: 15, plain: 25, obstacle: 40 },
    vanguard: [[1, 0], [0], [1, 0]],
  },
  {
    id: 'hollow-hills',
    name: 'Hollow Hills',
    story: 'The monsters are already on the march, from cave to cave.',
    level: 7,
    ground: { bush: 10, cave: 45, koulou: 15, plain: 20, obstacle: 10 },
    vanguard: [[3], [3, 1], [3]],
  },
  {
    id: 'red-summit',
    name: 'Red Summit',
    story: 'On the high ground, every blow falls harder.',
    level: 10,
    ground: { bush: 15, cave: 10, koulou: 45, plain: 20, obstacle: 10 },
    vanguard: [
      [2, 0],
      [3, 1],
      [2, 0],
    ],
  },
];

export interface Pace {
  /** Rounds between waves. */
  readonly wavePeriod: number;
  /** Rounds that a dead hero misses. */
  readonly missedRounds: number;
  readonly looksAhead: boolean;
}

export const PACES: Readonly<Record<Difficulty, Pace>> = {
  easy: { wavePeriod: 8, missedRounds: 0, looksAhead: false },
  normal: { wavePeriod: 6, missedRounds: 2, looksAhead: false },
  hard: { wavePeriod: 4, missedRounds: 2, looksAhead: true },
};

/** From this round on, each wave is a level stronger than the last, so that no match stalls. */
export const ESCALATION_ROUND = 40;
