// The people of the water town, who belong to no tribe.
import { wander } from '../../engine/creatures/behaviours.ts';
import { ever, type Step } from '../../engine/quests/quest.ts';
import { gather } from '../../engine/village/errand.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager, type Villager, type VillagerPlan } from '../../engine/village/villager.ts';
import { reward } from '../base/rewards.ts';
import { goods } from './fixtures.ts';
import { REGATTA } from './regatta.ts';

const sound = (landmark: string, name: string): Step => ({
  text: `Sail to the *${name}*`,
  goal: ever(`visit:${landmark}`),
  target: { landmark },
});

const pearls = gather(3, 'pearl', '*pearls* from clams', { breeds: ['clam'] });

const PLANS: readonly VillagerPlan[] = [
  {
    id: 'pearl-diver',
    name: 'Pearl diver',
    text: 'Teaches diving in Stiltmouth, the water town of the Ocean.',
    says: [
      "The Ferryman's O? I saw it sink by the old wreck. Take the bell down from any *diving raft*.",
      'One breath lasts twenty seconds. Swim from *air vent* to air vent, and climb any *line* to come up.',
    ],
    errands: [
      {
        id: 'three-pearls',
        name: 'Three pearls',
        ask: ['Bring me three pearls, and my helmet is yours. A clam is soft only while it gapes after a snap.'],
        thanks: 'All ten fingers, too. The helmet holds two breaths. The second is slightly used.',
        task: { ...pearls, steps: pearls.steps.map((step) => ({ ...step, place: 'underwater' })) },
        reward: reward(30, 40, '1 diving-helmet', '2 water-essence'),
      },
    ],
  },
  {
    id: 'commodore',
    name: 'Commodore',
    text: 'Runs the regatta of Stiltmouth, in the Ocean.',
    says: ['The Gyre goes round this town all day and never arrives. I have modelled my career on it.'],
    errands: [REGATTA],
  },
  {
    id: 'lamplighter',
    name: 'Lamplighter',
    text: 'Minds the lighthouse from a warm hut in Stiltmouth, in the Ocean.',
    says: ['I keep the lighthouse. I keep it a long way off, because of the stairs.'],
    errands: [
      {
        id: 'lame-flame',
        name: 'The lame flame',
        ask: ['The Void took the F from my flame. Here is a spare, off my own front door. I can manage with a ront.'],
        thanks: 'I saw it from here! One letter, and the whole sea makes sense again.',
        advance: goods('1 spare-f'),
        task: {
          steps: [
            { text: 'Light the *lighthouse*', goal: ever('choose:lighthouse:light'), target: { landmark: 'lamp' } },
          ],
        },
        reward: reward(40, 35, '2 gold', '1 diamond'),
      },
    ],
  },
  {
    id: 'cartographer',
    name: 'Cartographer',
    text: 'Draws charts in Stiltmouth, in the Ocean.',
    says: ['The names fade off my charts overnight. Soon I will be selling blue paper.'],
    wares: [ware('1 map', '30 coin')],
    errands: [
      {
        id: 'soundings',
        name: 'Soundings',
        ask: ['A name stays put once someone has been there and said it aloud. Go and shout at three places for me.'],
        thanks: 'There they are, in fresh ink. You have a carrying voice.',
        task: {
          steps: [
            sound('maelstrom', 'Maelstrom'),
            sound('icebound', 'Icebound Ship'),
            sound('kraken', "Kraken's Larder"),
          ],
        },
        reward: reward(50, 45, '1 diamond', '2 water-essence'),
      },
    ],
  },
  {
    id: 'jeweller',
    name: 'Jeweller',
    text: 'Trades gems for pearls in Stiltmouth, in the Ocean.',
    says: ['A pearl is an O that never learnt to read. I give good stones for them.'],
    buys: true,
    wares: [ware('1 rainbow-shard', '2 pearl'), ware('1 diamond', '5 pearl'), ware('1 water-essence', '1 pearl')],
  },
  {
    id: 'fishwife',
    name: 'Fishwife',
    text: 'Sells the catch of Stiltmouth, in the Ocean.',
    says: ['Cod, cod and cod. Until the O comes back, it is a CD, and I cannot tell you what that is.'],
    behaviours: [wander(1)],
    wares: [ware('1 fish', '6 coin'), ware('1 algae', '6 coin')],
  },
];

export const STILTMOUTH_FOLK: readonly Villager[] = PLANS.map((plan) => villager(plan, 'ocean'));
