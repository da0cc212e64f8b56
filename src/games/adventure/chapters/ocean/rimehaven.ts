// The people of the Water tribe's town.
import { wander } from '../../engine/creatures/behaviours.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { ever, type Step } from '../../engine/quests/quest.ts';
import { ware } from '../../engine/village/shop.ts';
import { tribeTown } from '../tribes/town.ts';
import { WATER } from '../tribes/tribes.ts';
import { BELLS } from '../underwater/fixtures.ts';
import { goods } from './fixtures.ts';

const ringBells = BELLS.map(({ id, name }): Step => ({
  text: `Dive, and ring the *${name}*`,
  goal: ever(`choose:${id}:ring`),
  place: 'underwater',
  target: { landmark: `${id}-rope` },
}));

export const WATER_TOWN = tribeTown(WATER, {
  chief: {
    text: 'Leads the Water tribe from the great igloo of Rimehaven, in the Ocean.',
    says: ({ hero }) =>
      timesDone(hero, 'finish:glacier') > 0
        ? ['The Glacier has let its letters go. I heard the ice say so.']
        : [
            'We froze our letters in the *Glacier*, to keep them from the Void. They woke up cold and furious. Calm them, and we will speak of my key.',
          ],
    spurns: 'You drip on my floor with that hair? If you want the key, ask my towers.',
    welcome: 'Be as water: patient, and in everything. Blue suits you.',
    armorQuest: {
      name: 'Sea glass',
      ask: [
        'Our shields are ice that has been through fire. Chip the Everice on the Mirror, and temper it in the Black Smoker, under the sea.',
      ],
      thanks: 'Not a crack. No frost will hold you behind this.',
      task: {
        steps: [
          { text: 'Slide to the *Everice*', goal: ever('choose:everice:chip'), target: { prop: 'everice' } },
          {
            text: 'Dive, and temper it in the *Black Smoker*',
            goal: ever('choose:smoker:temper'),
            place: 'underwater',
            target: { prop: 'smoker' },
          },
        ],
        brings: goods('1 sea-glass'),
      },
    },
    keyQuest: {
      name: 'The drowned bells',
      ask: [
        'Three bells under the sea once called the letters home. They cannot find the way in silence. Ring all three, and the key is yours.',
      ],
      thanks: 'I felt them through the floor. Take the key, and ring something in the Void for me.',
      task: { steps: ringBells },
    },
  },
  guard: {
    id: 'ferryman',
    name: 'Ferryman',
    gate: "Ferryman's boat",
    text: 'The fisherman whose boat bars the only channel into Rimehaven, in the Ocean.',
    says: ({ hero }) =>
      timesDone(hero, 'admit:water') > 0
        ? ['A boat again! Though she still sleeps upside down.']
        : [
            'I would row aside for you, but the *O* fell off my BOAT, and look at her. She only hangs there and squeaks. Ask in Stiltmouth where it sank.',
          ],
    spurns: 'Wrong hair. I shall be over here, not helping.',
    entry: { label: 'Give his BAT its O', price: goods('1 drowned-o') },
  },
  folk: [
    {
      id: 'ice-carver',
      name: 'Ice carver',
      text: 'Sells water essence in Rimehaven, in the Ocean.',
      says: ['Ten essences turn gold gear to water. Whatever you hit with it stands and thinks for a second.'],
      spurns: 'Stand still. I have always wanted to carve a villain.',
      buys: true,
      wares: [ware('1 water-essence', '70 coin'), ware('1 water-bomb', '24 coin'), ware('1 crystal', '6 coin')],
    },
    {
      id: 'tide-reader',
      name: 'Tide reader',
      text: 'Sells mana and foretells the weather in Rimehaven, in the Ocean.',
      says: ['I read the tides. Lately they are mostly consonants. Expect snow, and shallows that you can walk on.'],
      spurns: 'I foresee you leaving.',
      wares: [ware('1 mana-flask-2', '35 coin'), ware('1 max-mana', '150 coin')],
    },
    {
      id: 'frost-gardener',
      name: 'Frost gardener',
      text: 'Grows flowers in the aqua soil of Rimehaven, in the Ocean.',
      says: ['Aqua soil grows flowers in any frost. Plant one, water it, and come back to a bundle.'],
      spurns: 'Off my flowers.',
      wares: [ware('1 single-flower', '2 coin'), ware('1 flower', '16 coin'), ware('1 bucket', '10 coin')],
    },
    {
      id: 'snow-child',
      name: 'Snow child',
      text: 'Plays by the fire of Rimehaven, in the Ocean.',
      says: ['I built five snowmen and they formed a government.'],
      once: [
        { id: 'vote', label: 'Vote for the snowmen', detail: 'The government pays well.', gives: goods('1 fish') },
      ],
      spurns: 'I am not allowed to talk to your hair.',
      behaviours: [wander(2)],
    },
  ],
});
