import { clamp, distance } from '../../../../core/grid.ts';
import { generateOpenWorld, hauntsOfWorld, type OpenWorld } from '../../engine/maps/open-world.ts';
import type { Place } from '../../engine/maps/place.ts';
import { escorted, pack } from '../../engine/maps/wildlife.ts';
import { ever, holding, keeping, orElse, type Quest } from '../../engine/quests/quest.ts';
import { dangerOfHills, RING_WOKEN } from '../base/journey.ts';
import { CAMPS } from './camps.ts';
import { hillsCountry } from './country.ts';
import { DISCOVERIES } from './discoveries.ts';
import { ENTRY_FEE } from './folk/town.ts';
import { RING, seatPortals } from './ring.ts';
import { signpost } from './signpost.ts';
import { ARRIVAL_STONES, ISLANDS, SMALL_FINDS, WAYSHRINE } from './sites.ts';
import { COTTAGE_LOTS, THISTLEWICK } from './town.ts';

export const HILLS_PLAN: OpenWorld = {
  id: 'hills',
  country: hillsCountry,
  town: THISTLEWICK,
  shuffledLots: COTTAGE_LOTS,
  arrival: ARRIVAL_STONES,
  lakes: ['Mirror Lake', 'Inkwell Mere', 'Comma Tarn', 'Stillwater', 'Heron Pool'],
  rivers: 3,
  islands: ISLANDS,
  sites: [RING, ...CAMPS, WAYSHRINE, WAYSHRINE, WAYSHRINE, ...DISCOVERIES],
  fillers: SMALL_FINDS,
  firstFoes: [pack('eye', 2, 2), pack('prism', 1, 1), pack('orb', 1, 1)],
  wilds: [
    {
      spacing: 10,
      chance: 0.6,
      finds: [
        pack('eye', 2, 3, 12),
        pack('prism', 1, 2, 6),
        escorted(pack('prism', 1, 1, 6, 45), 'eye'),
        pack('orb', 1, 2, 6),
        escorted(pack('orb', 1, 2, 6, 45), 'prism'),
        escorted(pack('cube', 1, 1, 4, 48), 'orb'),
        escorted(pack('blade', 1, 1, 4, 52), 'eye'),
        pack('fly', 1, 2, 2, 56),
        escorted(pack('number-4', 1, 1, 1.5, 56), 'orb'),
        pack('fake-tree', 1, 1, 1, 45),
        pack('fake-pot', 1, 1, 0.6, 45),
        pack('fake-ore', 1, 1, 0.5, 60),
        pack('fake-chest', 1, 1, 0.5, 60),
        pack('blob', 1, 1, 0.6, 50),
        escorted(pack('beam-tower', 1, 1, 1, 70), 'prism'),
        pack('wave-tower', 1, 1, 1, 70),
        pack('question-mark', 1, 1, 0.6, 80),
      ],
    },
    { spacing: 16, chance: 0.35, finds: [pack('shark', 1, 1)] },
    {
      spacing: 12,
      chance: 0.7,
      finds: [
        { prop: 'pot', holds: 'pot', count: [1, 2], weight: 4 },
        { drop: 'stick', count: [1, 3], weight: 5 },
        { drop: 'ore', count: [1, 2], weight: 1 },
      ],
    },
  ],
};

/** The Hills are gentlest around the town, which lies near their middle, and grow wilder up to this far from it. */
const WILDEST_FROM = 90;

export const hills: Place = {
  ...signpost,
  text: 'An island of meadows, forests, lakes and crags, with the town of Thistlewick in the middle.',
  sky: 'turning',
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
  danger: dangerOfHills,
  wildness: ({ zone }, at) => clamp(distance(at, { x: zone.width / 2, y: zone.height / 2 }) / WILDEST_FROM, 0.5, 1),
  generate: (seed, content) => seatPortals(generateOpenWorld(HILLS_PLAN, seed, content), content),
  haunts: () => hauntsOfWorld(HILLS_PLAN, 'Hills'),
};

const hasPaid = ever('choose:guard:fee');
const isUnlocked = ever('unlock:iron-key');
const COMMON_FOES = { breeds: ['eye', 'prism', 'orb'] };

export const HILLS_QUESTS: readonly Quest[] = [
  {
    id: 'the-locked-door',
    name: 'The locked door',
    text: 'The Chief of Thistlewick has locked himself in. The Elder keeps an iron key, and the Nomad a silver one. Either will do.',
    place: 'hills',
    reward: [{ item: 'xp', count: 30 }],
    story: true,
    leadsTo: 'the-barrow-seal',
    steps: [
      { text: 'Follow the road to *Thistlewick*', goal: ever('talk:guard'), target: { prop: 'gate' } },
      {
        text: "Find *coins* for the Guard's fee",
        goal: orElse(keeping('coin', ENTRY_FEE), hasPaid),
        target: { any: [{ drop: 'coin' }, COMMON_FOES] },
      },
      { text: 'Pay the *Guard* at the gate', goal: hasPaid, target: { prop: 'gate' } },
      {
        text: "Ask the *Elder* for the Chief's key",
        goal: orElse(orElse(holding('iron-key'), holding('silver-key')), isUnlocked),
        target: { breeds: ['elder'] },
        errand: 'lost-letters',
      },
      { text: "Unlock the *Chief's house*", goal: isUnlocked, target: { landmark: 'chiefs-door' } },
      { text: 'Talk to the *Chief*', goal: ever('talk:chief'), target: { breeds: ['chief'] } },
    ],
  },
  {
    id: 'the-barrow-seal',
    name: 'The Barrow seal',
    text: 'The Chief sends you down to the Barrow. For the seal of what lives there, the Elder will give the key to the Ring of Portals.',
    place: 'hills',
    reward: [{ item: 'xp', count: 60 }],
    story: true,
    finishes: true,
    steps: [
      { text: 'Go down to the *Barrow*', goal: ever('finish:barrow'), place: 'barrow' },
      { text: 'Bring the seal to the *Elder*', goal: ever('choose:elder:seal'), target: { breeds: ['elder'] } },
      { text: 'Wake the *Ring of Portals*', goal: ever(RING_WOKEN), target: { prop: 'keystone' } },
    ],
  },
  {
    id: 'a-friend-of-thistlewick',
    name: 'A friend of Thistlewick',
    text: 'The Chief asks you to help his people, and to grow strong.',
    place: 'hills',
    giver: 'chief',
    reward: [
      { item: 'diamond', count: 2 },
      { item: 'fire-essence', count: 5 },
      { item: 'xp', count: 100 },
    ],
    steps: [
      {
        text: 'Craft *anything*',
        goal: ever('craft'),
        lesson: { control: 'craft', text: 'Open your recipes' },
        target: { drop: 'stick' },
      },
      { text: "Finish the villagers' *quests*", goal: ever('complete', 12), target: { news: true } },
      {
        text: 'Craft a *gold weapon*',
        goal: ever('craft:gold-weapon'),
        target: { any: [{ scenery: 'gold-vein' }, { ...COMMON_FOES, elite: true }] },
      },
    ],
  },
];
