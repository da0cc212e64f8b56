import { merged } from '../../engine/content/chapter.ts';
import { wander } from '../../engine/creatures/behaviours.ts';
import { held } from '../../engine/items/ledger.ts';
import { ever } from '../../engine/quests/quest.ts';
import { gather } from '../../engine/village/errand.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager } from '../../engine/village/villager.ts';
import { reward } from '../base/rewards.ts';
import { neutralCamp } from '../tribes/camp.ts';
import { goods } from './fixtures.ts';

const boatwright = villager(
  {
    id: 'boatwright',
    name: 'Boatwright',
    text: 'Sells boats on the pier of Gull Camp, in the Ocean, and builds one for whoever brings the wood.',
    says: [
      'Sail off any shore, and step out on any other. Where the water shows arrows it is going somewhere: go with it.',
    ],
    wares: [ware('1 boat', '80 coin'), ware('1 rod', '15 coin'), ware('10 worm', '8 coin')],
    errands: [
      {
        id: 'sea-legs',
        name: 'Sea legs',
        story: true,
        stands: (hero) => held(hero, 'boat') === 0,
        ask: [
          'No coins? No matter. Bring five pieces of driftwood from Splinter Strand, and I will charge you in gossip.',
        ],
        thanks: 'She floats! The gossip: the Water tribe has had no visitors since its ferry turned into a bat.',
        task: gather(5, 'driftwood', '*driftwood*', { scenery: 'driftwood' }),
        reward: reward(10, 20, '1 boat'),
      },
    ],
  },
  'ocean',
);

const beachcomber = villager(
  {
    id: 'beachcomber',
    name: 'Beachcomber',
    text: 'Sorts what the tide leaves at Gull Camp, in the Ocean.',
    says: ['Letters used to wash up by the bucket. Now they sink, and something down there reads them.'],
    behaviours: [wander(2)],
    errands: [
      {
        id: 'elp',
        name: 'ELP',
        stands: (hero) => held(hero, 'boat') > 0,
        ask: [
          'This bottle says ELP. Either someone is in trouble, or it is an advertisement for kelp. Find out which.',
        ],
        thanks: 'He wanted only the H back? And will stay? Some people do not deserve to be rescued.',
        advance: goods('1 bottled-note'),
        task: {
          steps: [
            { text: 'Find the *Castaway*', goal: ever('choose:castaway:note'), target: { breeds: ['castaway'] } },
          ],
        },
        reward: reward(40, 30, '3 water-essence', '1 max-health'),
      },
    ],
  },
  'ocean',
);

const castaway = villager(
  {
    id: 'castaway',
    name: 'Castaway',
    text: 'Lives on the loneliest of the isles, in the Ocean.',
    says: ['Eleven years, one palm, no neighbours. I only wrote to ask for my H. It is hard to be a ermit.'],
    once: [
      {
        id: 'note',
        label: 'Show him his note',
        quest: 'elp',
        price: goods('1 bottled-note'),
        gives: goods('3 coconut'),
      },
    ],
  },
  'ocean',
);

export const CAMP = merged(
  neutralCamp('ocean', {
    trader: {
      name: 'Chandler',
      text: 'Keeps the shop of Gull Camp, in the Ocean.',
      says: ['Rope, tar, flasks. I sell to every colour of hair, and I count the change of all of them.'],
      wares: [ware('1 cloudberry', '8 coin')],
    },
    smith: {
      name: 'Anchorsmith',
      text: 'Works the anvil of Gull Camp, in the Ocean.',
      says: ['Everything I make sinks. For anchors that is a compliment.'],
    },
    bard: {
      name: 'Shantyman',
      text: 'Sings in the Salty Vowel, at Gull Camp in the Ocean.',
      says: 'Try singing "yo ho ho" with no O. I need a stand-in.',
    },
    prizes: {
      cards: { item: 'water-essence', count: 5 },
      valor: { item: 'diamond', count: 2 },
      party: { item: 'rainbow-shard', count: 4 },
    },
  }),
  { folk: [boatwright, beachcomber, castaway] },
);
