// The people of Underbough.
import { wander } from '../../engine/creatures/behaviours.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { ever } from '../../engine/quests/quest.ts';
import type { Meeting } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { hasFinished } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { tribeTown } from '../tribes/town.ts';
import { EARTH } from '../tribes/tribes.ts';

/** The tribe has lost letters to the Cave, and has them back once that is beaten. */
const speech =
  (robbed: string, restored: string) =>
  ({ hero }: Meeting): string[] => [hasFinished(hero, EARTH.dungeon) ? restored : robbed];

export const EARTH_TOWN = tribeTown(EARTH, {
  chief: {
    text: 'Rules the Earth tribe from the deepest cave of Underbough, in the Jungle.',
    says: speech(
      'We carved our words in stone to keep them, and the Cave swallowed the letters. Bring them back, and we will talk about my key.',
      'Moss! Root! Moon! Oh, it is good to have a full mouth. Now we can talk about my key.',
    ),
    spurns: 'You smell of another tribe. If you want my key, fight for it.',
    welcome: 'Your hair is greening already. What grows here is yours, and so is what heals.',
    armorQuest: {
      name: 'Green again',
      ask: ['Three heartwoods hold this valley up, and all three are dying. Give each some of your own life.'],
      thanks: 'I felt them wake. This shield grew on the first of them.',
      task: {
        steps: [{ text: 'Revive the *heartwoods*', goal: ever('revive:heartwood', 3), target: { prop: 'heartwood' } }],
      },
    },
    keyQuest: {
      name: 'The oldest word',
      ask: [
        'The key is locked in a seed, which opens to one word. My grandmother split it in three, and I was not listening.',
        'She taught a part to her parrot, hid a part behind the falls, and threw the last in the river. She was like that.',
      ],
      thanks: 'GR, O, W. Grow. Of course it was. And there it sprouts. Take it.',
      task: {
        steps: [
          { text: 'Creep up on the *old parrot*', goal: ever('talk:old-parrot'), target: { landmark: 'old-parrot' } },
          {
            text: 'Look behind the *waterfall*',
            goal: ever('talk:falls-head'),
            target: { prop: 'stone-head', holds: 'falls-head' },
          },
          {
            text: 'Ride the *Flume* down to its pool',
            goal: ever('talk:flume-head'),
            target: { prop: 'stone-head', holds: 'flume-head' },
          },
        ],
      },
    },
  },
  guard: {
    id: 'cave-guard',
    name: 'Cave guard',
    gate: 'Rock door',
    text: 'Keeps the cave that leads into Underbough, in the Jungle.',
    says: speech('Password? I have forgotten it too, but I will know it when I hear it.', 'Root and branch, friend.'),
    spurns: 'Wrong hair. I cannot stop you, but the warriors can.',
    entry: {
      label: 'Say the password',
      whyNot: (hero) => (timesDone(hero, 'talk:gate-parrot') > 0 ? undefined : 'The parrot by the camp knows it.'),
    },
  },
  folk: [
    {
      id: 'earth-healer',
      name: 'Healer',
      text: 'Brews flasks and essences in Underbough.',
      says: speech(
        'Poison? Jump in a river. Anything worse, see me.',
        'I can read my own labels again. Some of you were lucky.',
      ),
      spurns: 'I heal my own.',
      buys: true,
      wares: [ware('1 health-flask-2', '40 coin'), ware('1 earth-essence', '110 coin'), ware('1 mango', '5 coin')],
    },
    {
      id: 'earth-carver',
      name: 'Carver',
      text: 'Carves stone heads in Underbough.',
      says: speech('I cut a letter, and by morning it is a dent.', 'They stay cut now. Look at that serif!'),
      spurns: 'Nice head. It would look good in stone.',
      wares: [ware('1 pickaxe', '25 coin'), ware('1 axe', '15 coin')],
      errands: [
        {
          id: 'three-heads',
          name: 'Three heads',
          ask: ['My three best heads have a riddle, and I have lost the answer. Ask them. Ask all three.'],
          thanks: 'Is that all? I have it growing behind my ears.',
          task: {
            steps: [
              {
                text: 'Answer the *hungry head*',
                goal: ever('choose:hungry-head:moss'),
                target: { prop: 'stone-head', holds: 'hungry-head' },
              },
            ],
          },
          reward: reward(25, 35, '1 diamond'),
        },
      ],
    },
    {
      id: 'earth-grower',
      name: 'Cactus grower',
      text: 'Tends the yellow soil of Underbough.',
      says: ['Plant a spike in yellow soil. The rain waters it, and ten spikes help make an essence.'],
      spurns: 'Go and hug a cactus.',
      wares: [ware('1 spike', '2 coin')],
    },
    {
      id: 'earth-child',
      name: 'Little drummer',
      text: 'Runs about Underbough.',
      says: speech('Boom, boom! It is not the same with holes in.', 'Boom, boom, BOOM!'),
      spurns: 'I am telling the Chief.',
      behaviours: [wander(3)],
      errands: [
        {
          id: 'monkey-business',
          name: 'Monkey business',
          ask: ['A monkey has my drum! It runs if it sees you. Sneak up in the grass.'],
          thanks: 'My drum! Here, I found this green stuff. It was not me who broke it off.',
          task: {
            steps: [
              { text: 'Catch the *drum thief*', goal: ever('slay:drum-thief'), target: { breeds: ['drum-thief'] } },
            ],
          },
          reward: reward(15, 35, '2 earth-essence'),
        },
      ],
    },
  ],
});
