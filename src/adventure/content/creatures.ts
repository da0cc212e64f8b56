import { seconds } from '../../core/time.ts';
import {
  approach,
  attackWith,
  fleeWithin,
  goHomeToSleep,
  lineUp,
  marchInLine,
  turnOnFoe,
  wander,
} from '../creatures/behaviours.ts';
import type { Breed, Move } from '../creatures/breed.ts';
import { shoot, thrust } from '../creatures/moves.ts';
import { chance, some } from '../items/loot.ts';

const bite = thrust({ id: 'bite', warning: seconds(0.55), recovery: seconds(0.5), rest: seconds(0.8) }, 1);
const stab = thrust({ id: 'stab', warning: seconds(0.6), recovery: seconds(0.7), rest: seconds(0.9) }, 2);
const ray = shoot({ id: 'ray', warning: seconds(0.75), recovery: seconds(0.8), rest: seconds(2.2) }, 'ray', 7);

export const MOVES: readonly Move[] = [bite, stab, ray];

const wild = { side: 'wild', gait: 'walks', eliteDrops: [some('gold'), some('coin', 3, 6)] } as const;

export const CREATURES: readonly Breed[] = [
  {
    ...wild,
    id: 'prism',
    name: 'Prism',
    text: 'Marches in a straight line and stabs two tiles ahead, hard. Step aside, and hit it from the flank.',
    health: 8,
    damage: 3,
    pace: 11,
    behaviours: [attackWith(stab, { straightAhead: true }), turnOnFoe(5), marchInLine(5)],
    experience: 3,
    drops: [some('coin', 1, 3), chance(0.35, some('heart'))],
  },
  {
    ...wild,
    id: 'eye',
    name: 'Eye',
    text: 'Sleeps until you come close, then rushes at you and bites. One good blow ends it.',
    health: 2,
    damage: 1,
    pace: 8,
    sleeps: true,
    behaviours: [attackWith(bite), approach, goHomeToSleep],
    experience: 1,
    drops: [some('coin'), chance(0.2, some('heart'))],
  },
  {
    ...wild,
    id: 'orb',
    name: 'Orb',
    text: 'Lines up with you, fires a beam and backs away. Leave its lane, and chase it while it recharges.',
    health: 5,
    damage: 2,
    pace: 13,
    behaviours: [attackWith(ray), fleeWithin(3), lineUp(6), wander(4)],
    experience: 2,
    drops: [some('coin', 1, 2), chance(0.5, some('mana')), chance(0.2, some('heart'))],
  },
];
