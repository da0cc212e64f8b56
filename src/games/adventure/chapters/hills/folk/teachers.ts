import { kill, type Errand } from '../../../engine/village/errand.ts';
import { ware } from '../../../engine/village/shop.ts';
import { reward } from '../../base/rewards.ts';
import { local } from './local.ts';

/** A teacher's two trials: five of a creature, and then a gold one. */
function trials(
  breed: string,
  names: [string, string],
  asks: [string, string],
  thanks: [string, string],
  essence: string,
): Errand[] {
  return [
    {
      id: `${breed}s`,
      name: names[0],
      ask: [asks[0]],
      thanks: thanks[0],
      task: kill(5, breed, `*${breed}s*`),
      reward: reward(20, 15, '2 iron'),
    },
    {
      id: `gold-${breed}`,
      name: names[1],
      after: `${breed}s`,
      ask: [asks[1]],
      thanks: thanks[1],
      task: kill(1, breed, `a *gold ${breed}*`, { elite: true }),
      reward: reward(30, 25, `1 ${essence}-essence`, '1 gold'),
    },
  ];
}

const CHARGES = ware('5 charge', '5 coin');
const asWave = (spell: string): ReturnType<typeof ware> => ware(`1 ${spell}`, '10 coin', '10 xp');

const mage = local({
  id: 'mage',
  name: 'Mage',
  text: 'Teaches Wave, Beam, Trap and Shield in Thistlewick, and sells charges.',
  teaches: 'mage',
  says: ['A spell is only a word said properly. You can see why I am worried.'],
  wares: [
    asWave('wave'),
    asWave('beam'),
    asWave('trap'),
    ware('1 bubble', '10 xp'),
    ware('1 bubble-2', '25 xp'),
    CHARGES,
  ],
  errands: trials(
    'orb',
    ['Bad spelling', 'Illuminated'],
    [
      'The orbs have copied my Beam, and badly. Put out five. They line up with you first, so do not be there.',
      'One orb has gilded itself, far from town. Such vanity. Twice as tough, too.',
    ],
    ['Plagiarists. Thank you.', 'Put this essence to a spell in your crafting, and see what it learns.'],
    'water',
  ),
});

const hunter = local({
  id: 'hunter',
  name: 'Hunter',
  text: 'Teaches the Bow in Thistlewick, and trades arrows for wood and ore.',
  teaches: 'hunter',
  says: ['Quietly. Anything worth shooting is asleep.'],
  wares: [ware('1 bow', '5 xp', '5 coin'), ware('10 arrow', '1 wood', '5 ore'), ware('10 arrow', '12 coin')],
  errands: trials(
    'eye',
    ['Being watched', 'The golden stare'],
    [
      'I cannot stalk a thing with all those eyes about. Close five.',
      'There is a gold eye in the far woods. It has seen me miss. It cannot be allowed to tell.',
    ],
    ['Better. I feel quite unobserved.', 'Then nobody knows. Take this.'],
    'earth',
  ),
});

const knight = local({
  id: 'knight',
  name: 'Knight',
  text: 'Teaches Slash and Block in Thistlewick, and sells charges.',
  teaches: 'knight',
  says: ['Stand straight! When the ground turns red, be somewhere else. That is the whole of chivalry.'],
  wares: [ware('1 slash', '5 xp', '1 berry'), ware('1 block', '5 xp', '1 flower'), CHARGES],
  errands: trials(
    'prism',
    ['Three sides to it', 'A point of honour'],
    [
      'Prisms march well and stab better, but they are slow to turn. Flank five.',
      'A gold prism has refused my challenge. Deliver it again, with force.',
    ],
    ['Textbook! If we still had the textbook.', 'Honour is satisfied, and so am I.'],
    'fire',
  ),
});

const rogue = local({
  id: 'rogue',
  name: 'Rogue',
  text: 'Teaches Smash, Spray and Cloak, from a corner of the tavern.',
  says: ['The others teach you to win fairly. I am cheaper, in the long run.'],
  wares: [ware('1 smash', '10 xp'), ware('1 spray', '25 xp'), asWave('cloak'), CHARGES],
});

export const TEACHERS = [mage, hunter, knight, rogue];
