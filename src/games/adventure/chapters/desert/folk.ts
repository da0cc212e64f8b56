import { suffers } from '../../engine/combat/conditions.ts';
import { merged } from '../../engine/content/chapter.ts';
import { wander } from '../../engine/creatures/behaviours.ts';
import { anew, ever, type Step } from '../../engine/quests/quest.ts';
import { gather } from '../../engine/village/errand.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager } from '../../engine/village/villager.ts';
import { hasFinished } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { neutralCamp } from '../tribes/camp.ts';
import { tribeTown } from '../tribes/town.ts';
import { FIRE } from '../tribes/tribes.ts';
import { CAMEL_HOME, CAMEL_LED, COAL, HEARTH_LIT, JAR } from './burdens.ts';
import { WORM } from './sands.ts';
import { BEACON_LIT } from './sunbeams.ts';

const camp = neutralCamp('desert', {
  trader: {
    name: 'Caravaneer',
    text: "Keeps the Last Comma, the Desert's camp.",
    says: [
      'Bound for Emberwell? No guest gets in without a jar from the Singing Well, out in the dunes.',
      'Walk a little, wait a little, and rest on firm ground. The worms hear a steady step.',
    ],
    wares: [ware('1 date', '8 coin')],
    errands: [
      {
        id: 'ampersand',
        name: 'Ampersand',
        ask: ['I lost six wagons and a camel in the mist. Wagons I can buy. Bring Ampersand home.'],
        thanks: 'She holds this whole business together. It is what her name is for.',
        task: {
          steps: [
            { text: 'Find the *camel*', goal: ever(CAMEL_LED), target: { breeds: ['camel'] } },
            { text: 'Lead her to the *Last Comma*', goal: ever(CAMEL_HOME), target: { landmark: 'stable' } },
          ],
        },
        reward: reward(40, 40, '2 gold'),
      },
    ],
  },
  smith: { name: 'Tinker', text: 'The smith of the Last Comma.', says: ['No forge. I leave the iron out at noon.'] },
  bard: { name: 'Piper', text: 'Plays in The Dry Wit, at the Last Comma.', says: 'A gig? No drums. Worms.' },
  prizes: {
    cards: { item: 'fire-amulet', count: 1 },
    valor: { item: 'diamond', count: 2 },
    party: { item: 'ruby-gem', count: 1 },
  },
});

const reading = (stele: string, where: string): Step => ({
  text: `Read the *stele* ${where}`,
  goal: ever(`talk:${stele}-stele`),
  target: { prop: 'stele', holds: `${stele}-stele` },
});

const scribe = villager(
  {
    id: 'sand-scribe',
    name: 'Scribe',
    text: 'Copies old stones at the Last Comma, before they go blank.',
    says: ['I write it all down, and by morning the page has holes in it. So I write it down again.'],
    errands: [
      {
        id: 'what-the-stones-said',
        name: 'What the stones said',
        ask: ['Three steles tell how this land dried. Read them for me, while there is something left to read.'],
        thanks: 'They gave their letters to the fire? Then that is what is shouting under the mountain.',
        task: {
          steps: [
            reading('water', 'in the Needle Garden'),
            reading('sand', 'in the Worm Graveyard'),
            reading('fire', 'by the Ruby Isle'),
          ],
        },
        reward: reward(30, 60, '1 diamond', '3 void-shard'),
      },
    ],
  },
  'desert',
);

const town = tribeTown(FIRE, {
  chief: {
    text: 'Leads the Fire tribe from his hall in Emberwell.',
    says: ({ hero }) => [
      hasFinished(hero, FIRE.dungeon)
        ? 'The mountain is quiet, and I can say my own name again. Now we may speak of the key.'
        : 'We gave our letters to the Volcano for safe keeping. Now they spell things at us. Quiet them, and we will speak of my key.',
    ],
    spurns: 'You smell of the wrong weather. If you want my key, take it.',
    welcome: 'Your hair will stop smoking in a day or two. Welcome home.',
    armorQuest: {
      name: 'A living coal',
      ask: [
        'Our hearth went out when the word for it did. Bring a coal from the First Flame, in the crater.',
        'It lives for half a minute, and water kills it. Learn the road before you run it.',
      ],
      thanks: 'Warm feet at last. This shield was tempered in the old hearth. No fire will touch you.',
      task: {
        steps: [
          {
            text: 'Run a coal from the *First Flame* to the *hearth*',
            goal: ever(HEARTH_LIT),
            target: (hero) => ({ prop: suffers(hero, COAL) ? 'hearth' : 'first-flame' }),
          },
        ],
      },
    },
    keyQuest: {
      name: 'Dawn, Noon and Dusk',
      ask: ['Three beacons once kept the Void from this land. Turn the mirrors of the Sun Courts, and light them.'],
      thanks: 'I saw all three from my door. I was keeping this key for someone who could bend the sun.',
      task: { steps: [{ text: 'Light the *beacons*', goal: ever(BEACON_LIT, 3), target: { prop: 'beacon' } }] },
    },
  },
  guard: {
    id: 'fire-guard',
    name: 'Gatekeeper',
    text: 'Keeps the wooden gates of Emberwell.',
    gate: 'Wooden gate',
    says: ['A tribe of fire, behind a gate of wood. Every guest brings a jar from the Singing Well. You see why.'],
    spurns: 'I am to stop you. It is a very old gate, and I am a very old guard.',
    entry: { label: 'Hand over the jar', price: [{ item: JAR, count: 1 }] },
  },
  folk: [
    {
      id: 'fire-stoker',
      name: 'Stoker',
      text: 'Sells fire in Emberwell.',
      says: ['Ten essences set a gold blade alight. Fumaroles are full of them, if you can get close.'],
      spurns: 'Not a spark.',
      buys: true,
      wares: [ware('1 fire-essence', '60 coin'), ware('2 fire-bomb', '45 coin')],
    },
    {
      id: 'fire-potter',
      name: 'Potter',
      text: "Makes Emberwell's jars.",
      says: ['The best clay lies under the quicksand. So do the best potters.'],
      spurns: 'Mind the pots on your way out.',
      wares: [ware('1 health-flask', '18 coin'), ware('1 mana-flask', '18 coin')],
      errands: [
        {
          id: 'feed-the-sand',
          name: 'Feed the sand',
          ask: ['Fed quicksand lets me dig in peace. Get it between you and three beasts, and let them come to you.'],
          thanks: 'It burped. I have a week.',
          task: {
            steps: [
              {
                text: 'Lure foes into *quicksand*',
                goal: ever('sink', 3),
                target: { prop: 'sign', holds: 'sinkhole-sign' },
              },
            ],
          },
          reward: reward(30, 40, '3 fire-essence'),
        },
      ],
    },
    {
      id: 'fire-wormcaller',
      name: 'Wormcaller',
      text: 'Hunts sand worms for Emberwell.',
      says: ['Everyone tells you to tread softly. I say stamp, step aside, and hit it while it looks foolish.'],
      spurns: 'Go and take a long walk. On the dunes.',
      errands: [
        {
          id: 'the-dinner-bell',
          name: 'The dinner bell',
          ask: ['Walk the dunes until a worm comes, and stay on the sand until it is dead.'],
          thanks: 'And you still have both legs. Beginners have all the luck.',
          task: {
            steps: [
              {
                text: 'Call a *sand worm*, and slay it',
                goal: anew(`slay:${WORM}`),
                target: { prop: 'stele', holds: 'sand-stele' },
              },
            ],
          },
          reward: reward(30, 50, '1 diamond'),
        },
      ],
    },
    {
      id: 'fire-cook',
      name: 'Date cook',
      text: 'Feeds Emberwell, and keeps its berry beds.',
      says: ['Berries love our brown soil. Plant as many as you like.'],
      spurns: 'The kitchen is shut.',
      wares: [ware('1 berry', '20 coin'), ware('1 single-berry', '2 coin')],
      errands: [
        {
          id: 'save-the-date',
          name: 'Save the date',
          ask: ['The feast was written on the wall, and the wall has gone blank. So we feast daily. I need dates.'],
          thanks: 'Same time tomorrow, I expect.',
          task: gather(6, 'date', '*dates*', { scenery: 'date-palm' }),
          reward: reward(20, 25, '1 health-flask-2', '2 fire-essence'),
        },
      ],
    },
    {
      id: 'fire-child',
      name: 'Child',
      text: 'Plays by the pool in Emberwell.',
      says: ['If you see three of somebody, hit the one with a shadow. That is how I found my real uncle.'],
      once: [
        {
          id: 'uncle',
          label: 'Show your shadow',
          detail: 'Real uncles get a present.',
          gives: [{ item: 'coconut', count: 1 }],
        },
      ],
      spurns: 'Your hair is stupid.',
      behaviours: [wander(3)],
    },
  ],
});

export const DESERT_FOLK = merged(camp, town, { folk: [scribe] });
