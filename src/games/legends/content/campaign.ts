import type { Difficulty } from '../../../core/game.ts';

/** One match of Legends of Valor. A single match is played on the first. */
export interface Battlefield {
  readonly id: string;
  readonly name: string;
  readonly story: string;
  /** Heroes below this level are raised to it before the match. */
  readonly level: number;
  /** The percentage by which monsters hit harder. Kills pay so well that heroes soon have the best of every item. */
  readonly fury: number;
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
    fury: 0,
    ground: { bush: 20, cave: 20, koulou: 20, plain: 30, obstacle: 10 },
    vanguard: [[0], [0], [0]],
  },
  {
    id: 'briar-vale',
    name: 'Briar Vale',
    story: 'Thickets feed spells, and shield the foe.',
    level: 3,
    fury: 0,
    ground: { bush: 45, cave: 10, koulou: 10, plain: 25, obstacle: 10 },
    vanguard: [[1], [0], [1]],
  },
  {
    id: 'the-stockade',
    name: 'The Stockade',
    story: 'Palisades narrow every lane, and both flanks are doubly guarded.',
    level: 5,
    fury: 10,
    ground: { bush: 10, cave: 10, koulou: 15, plain: 25, obstacle: 40 },
    vanguard: [[1, 0], [0], [1, 0]],
  },
  {
    id: 'hollow-hills',
    name: 'Hollow Hills',
    story: 'The march from cave to cave has already begun.',
    level: 7,
    fury: 20,
    ground: { bush: 10, cave: 45, koulou: 15, plain: 20, obstacle: 10 },
    vanguard: [[3], [3, 1], [3]],
  },
  {
    id: 'red-summit',
    name: 'Red Summit',
    story: 'Koulous crown the last road.',
    level: 10,
    fury: 30,
    ground: { bush: 15, cave: 10, koulou: 45, plain: 20, obstacle: 10 },
    vanguard: [
      [2, 0],
      [3, 1],
      [2, 0],
    ],
  },
];

export function describeBattlefield({ story, fury }: Battlefield): string {
  return fury > 0 ? `${story} Monsters hit ${fury}% harder.` : story;
}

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
