import { anew, ever } from '../../engine/quests/quest.ts';
import { gather } from '../../engine/village/errand.ts';
import type { Meeting } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager, type Villager } from '../../engine/village/villager.ts';
import { reward } from '../base/rewards.ts';
import { neutralCamp } from '../tribes/camp.ts';

export const CAMP_FOLK = neutralCamp('jungle', {
  trader: {
    name: 'Outfitter',
    text: 'Keeps the shop at Last Dry Place, the neutral camp of the Jungle.',
    says: ({ hero }: Meeting) =>
      ever('talk:gate-parrot').count(hero) > 0
        ? ['Follow the road over three rivers to Underbough. If you fall in, lie still, and the current does the work.']
        : [
            'The Earth tribe lives in Underbough, over the rivers. Their guard wants a password, and the Void has eaten it.',
            'A parrot south of here still knows it. Creep up through the tall grass, or it will fly.',
          ],
    wares: [ware('1 mango', '6 coin'), ware('1 banana', '6 coin')],
  },
  smith: {
    name: 'Tinker',
    text: 'Fights rust at Last Dry Place, in the Jungle.',
    says: ['Everything rusts here but gold and gossip. Bring a pickaxe to the rocks: green veins hold earth essence.'],
  },
  bard: {
    name: 'Rain drummer',
    text: 'Plays in The Leaky Roof, in the Jungle.',
    says: 'The roof keeps time, and I keep up. Care to sit in?',
  },
  prizes: {
    cards: { item: 'earth-essence', count: 4 },
    valor: { item: 'diamond', count: 1 },
    party: { item: 'ruby-gem', count: 1 },
  },
});

const tracker = villager(
  {
    id: 'tracker',
    name: 'Tracker',
    text: 'Teaches stalking at Last Dry Place, in the Jungle.',
    says: ['Grass hides you from everything but a boar. It hides jaguars too, until you are two steps away.'],
    errands: [
      {
        id: 'from-the-long-grass',
        name: 'From the long grass',
        ask: [
          'You walk like a dropped tray. Stand in tall grass, and hit three beasts before they know you are there.',
        ],
        thanks: 'I did not hear you come back. That is the nicest thing I have ever said.',
        task: {
          steps: [
            {
              text: '*Ambush* creatures from tall grass',
              goal: anew('ambush', 3),
              target: { breeds: ['howler', 'dart-frog', 'snapvine'] },
            },
          ],
        },
        reward: reward(25, 40, '2 gold'),
      },
    ],
  },
  'jungle',
);

const botanist = villager(
  {
    id: 'botanist',
    name: 'Botanist',
    text: 'Presses flowers at Last Dry Place, in the Jungle.',
    says: ['My labels are losing their letters, so every plant is a new discovery. Do not tread on stinkhorns.'],
    errands: [
      {
        id: 'night-bloomer',
        name: 'Night bloomer',
        ask: ['The moon orchid opens only after dusk, and I am only brave before it. Bring me its pollen.'],
        thanks: 'Hold still while I brush your sleeves. Oh, it glows!',
        task: {
          steps: [
            {
              text: 'Dust the *moon orchid* after dusk',
              goal: ever('dust:moon-orchid'),
              target: { landmark: 'orchid' },
            },
          ],
        },
        reward: reward(25, 40, '3 earth-essence'),
      },
      {
        id: 'brain-food',
        name: 'Brain food',
        ask: ['I think best on bananas, and the howlers have had mine. Five would see me through a chapter.'],
        thanks: 'Ba-na-na. So many spare letters. The Void will choke on it.',
        task: gather(5, 'banana', '*bananas*', { scenery: 'banana-plant' }),
        reward: reward(20, 25, '1 mana-flask-2'),
      },
    ],
  },
  'jungle',
);

const rafter = villager(
  {
    id: 'rafter',
    name: 'Rafter',
    text: 'Keeps a landing among the rivers of the Jungle.',
    says: ['Swim with the current and you outrun a jaguar. Lie still and it carries you. And never trust a log.'],
    wares: [ware('1 rod', '20 coin'), ware('10 worm', '15 coin')],
    errands: [
      {
        id: 'high-and-dry',
        name: 'High and dry',
        ask: [
          'The last flood left my strongbox on a pillar in the old cistern. It can be reached only while rain fills the pit.',
          'Keep what is in it. I only want to know that it was not the crocodiles who won.',
        ],
        thanks: 'Ha! Wet, were you? Good.',
        task: {
          steps: [
            {
              text: 'Swim to the *strongbox* while it rains',
              goal: ever('loot:cistern'),
              target: { prop: 'chest', holds: 'cistern' },
            },
          ],
        },
        reward: reward(30, 40, '1 gold'),
      },
    ],
  },
  'jungle',
);

export const NEUTRAL_FOLK: readonly Villager[] = [tracker, botanist, rafter];
