import { anew, ever, type Quest } from '../../quests/quest.ts';
import { generateOpenWorld, type OpenWorld } from '../../worlds/open-world.ts';
import type { Place } from '../../worlds/place.ts';
import { ARRIVAL_STONES, DISCOVERIES, ISLANDS, SMALL_FINDS, WAYSHRINE } from './sites.ts';
import { COTTAGE_LOTS, THISTLEWICK } from './town.ts';

export const HILLS_PLAN: OpenWorld = {
  id: 'hills',
  cover: {
    meadow: { flower: 14, bush: 6, rock: 5, oak: 6, 'apple-tree': 3, pine: 2 },
    thicket: { pine: 70, oak: 75, 'apple-tree': 8, bush: 18, mushroom: 10, flower: 6, hedge: 4 },
    heights: { rock: 55, 'ore-rock': 14, pine: 14 },
  },
  town: THISTLEWICK,
  shuffledLots: COTTAGE_LOTS,
  arrival: ARRIVAL_STONES,
  lakes: ['Mirror Lake', 'Inkwell Mere', 'Comma Tarn', 'Stillwater', 'Heron Pool'],
  islands: ISLANDS,
  sites: [WAYSHRINE, WAYSHRINE, WAYSHRINE, WAYSHRINE, ...DISCOVERIES],
  fillers: SMALL_FINDS,
  firstFoes: [
    { breed: 'eye', count: [2, 2], weight: 1, from: 0 },
    { breed: 'prism', count: [1, 1], weight: 1, from: 0 },
    { breed: 'orb', count: [1, 1], weight: 1, from: 0 },
  ],
  wilds: [
    {
      spacing: 10,
      chance: 0.6,
      finds: [
        { breed: 'eye', count: [2, 3], weight: 10, from: 0 },
        { breed: 'prism', count: [1, 2], weight: 10, from: 0 },
        { breed: 'orb', count: [1, 2], weight: 9, from: 0 },
      ],
    },
    {
      spacing: 12,
      chance: 0.7,
      finds: [
        { prop: 'pot', holds: 'pot', count: [1, 2], weight: 4 },
        { drop: 'stick', count: [1, 3], weight: 4 },
        { drop: 'apple', count: [1, 2], weight: 2 },
        { drop: 'plum', count: [1, 2], weight: 1 },
      ],
    },
  ],
};

export const hills: Place = {
  id: 'hills',
  name: 'Hills',
  text: 'An island of meadows, forests, lakes and crags, with the town of Thistlewick in the middle.',
  hasNights: true,
  refills: true,
  quest: 'the-locked-door',
  kit: {
    level: 1,
    items: [
      { item: 'wood-weapon', count: 1 },
      { item: 'compass', count: 1 },
      { item: 'apple', count: 3 },
    ],
  },
  bestMaterial: 'iron',
  topLevel: 8,
  generate: (seed, content) => generateOpenWorld(HILLS_PLAN, seed, content),
};

export const theLockedDoor: Quest = {
  id: 'the-locked-door',
  name: 'The locked door',
  text: 'Earn the key to the house of the Chief.',
  place: 'hills',
  reward: [{ item: 'iron-key', count: 1 }],
  steps: [
    { text: 'Follow the road to *Thistlewick*', goal: ever('visit:town'), target: { landmark: 'town' } },
    { text: 'Talk to the *Elder*', goal: ever('talk:elder'), target: { breeds: ['elder'] } },
    { text: 'Defeat *creatures* for the Elder', goal: anew('slay', 10), target: { breeds: ['eye', 'prism', 'orb'] } },
    { text: 'Return to the *Elder*', goal: anew('talk:elder'), target: { breeds: ['elder'] } },
  ],
};
