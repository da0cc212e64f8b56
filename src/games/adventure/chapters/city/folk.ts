import { timesDone } from '../../engine/quests/deeds.ts';
import { anew, ever, type Quest } from '../../engine/quests/quest.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager, type VillagerPlan } from '../../engine/village/villager.ts';
import { parcelsPage } from './fixtures.ts';
import { LETTERS, PARKS } from './gardens.ts';
import { CITY, HOUSE_QUEST } from './rules/layout.ts';

const PLANS: readonly VillagerPlan[] = [
  {
    id: 'mayor',
    name: 'Mayor',
    text: "Welcomes newcomers by the City's fountain.",
    says: ({ hero }) =>
      timesDone(hero, 'complete:four-letters') > 0
        ? ['Four letters, and all of them ours. Until the next wind.']
        : [
            'Welcome. I would say to where, but the wind took all four letters off our sign.',
            'They landed in the parks. Copy them for me, and I will pay for your first walls.',
          ],
  },
  {
    id: 'registrar',
    name: 'Registrar',
    text: "Keeps the City's book of plots, in its hall.",
    says: [
      'One plot to an account. Build what you like on it: whatever you take down, you get its price back.',
      'To trade, face another hero and ask. Read before you accept. Nobody ever does.',
    ],
    wares: [ware('5 wood', '30 coin')],
  },
  {
    id: 'postmaster',
    name: 'Postmaster',
    text: "Keeps prizes and lost things, in the City's post office.",
    says: ['Drop a thing anywhere, and sooner or later it is my problem.'],
    offers: () => [{ id: 'parcels', label: 'Anything for me?', then: 'parcels' }],
    topics: {
      parcels: (meeting) => parcelsPage(meeting, 'parcels'),
      discard: (meeting) => parcelsPage(meeting, 'discard'),
    },
  },
  {
    id: 'outfitter',
    name: 'Outfitter',
    text: 'Sells gear in the City, and buys whatever comes back through the portals.',
    says: ['No fighting in the City. I only sell the means.'],
    buys: true,
    wares: [
      ware('1 iron-weapon', '120 coin'),
      ware('1 wood-shield', '66 coin'),
      ware('1 iron-shield', '260 coin'),
      ware('1 map', '30 coin'),
    ],
  },
  {
    id: 'grocer',
    name: 'Grocer',
    text: "Keeps a stall on the City's square.",
    says: ['I buy fruit. Whose garden it grew in is not printed on it.'],
    buys: true,
    wares: [ware('1 apple', '4 coin'), ware('1 plum', '4 coin'), ware('1 fish', '5 coin')],
  },
  {
    id: 'angler',
    name: 'Angler',
    text: "Sells rods and bait on the City's square.",
    says: ['There are golden fish in the canal. Stand still, watch for bubbles, and look unemployed.'],
    buys: true,
    wares: [ware('1 rod', '30 coin'), ware('5 worm', '5 coin')],
  },
];

export const CITY_FOLK = PLANS.map((plan) => villager(plan, CITY));

const mayor = { breeds: ['mayor'] };

export const CITY_QUESTS: readonly Quest[] = [
  {
    id: 'welcome',
    name: 'Welcome',
    text: 'The Mayor greets everyone who comes to the City.',
    place: CITY,
    steps: [{ text: 'Greet the *Mayor*', goal: ever('talk:mayor'), target: mayor }],
    reward: [{ item: 'coin', count: 20 }],
    leadsTo: 'four-letters',
  },
  {
    id: 'four-letters',
    name: 'Four letters',
    text: "The wind took the letters off the City's sign, and left one in each park.",
    place: CITY,
    finishes: true,
    steps: [
      ...LETTERS.map((sign, index) => ({
        text: `Copy the *${sign.toUpperCase()}* in ${PARKS[index]!.name}`,
        goal: ever(`copy:letter-${sign}`),
        target: { landmark: `letter-${sign}` },
      })),
      { text: 'Spell it out for the *Mayor*', goal: anew('talk:mayor'), target: mayor },
    ],
    reward: [
      { item: 'coin', count: 80 },
      { item: 'xp', count: 10 },
    ],
  },
  {
    id: HOUSE_QUEST,
    name: 'Four walls',
    text: 'Every account has a plot in the City, online. What you build on it lasts.',
    place: CITY,
    steps: [
      { text: 'Build *walls* on your plot', goal: ever('build:wall', 8) },
      { text: 'Build a *door*', goal: ever('build:door') },
      { text: 'Lay a *floor*', goal: ever('build:floor', 4) },
      { text: 'Build a *chest*', goal: ever('build:chest') },
      { text: 'Add some *furniture*', goal: ever('build:furniture') },
    ],
    reward: [{ item: 'coin', count: 40 }],
  },
];
