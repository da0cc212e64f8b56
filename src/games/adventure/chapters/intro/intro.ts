import { hashPoint } from '../../../../core/hash.ts';
import { stream } from '../../../../core/random.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { hauntOf } from '../../engine/maps/haunt.ts';
import { smoothField } from '../../engine/maps/noise.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import { press, stamp } from '../../engine/maps/stamp.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { ever, keeping, orElse, type Goal, type Quest } from '../../engine/quests/quest.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import { saying, type Meeting, type Script } from '../../engine/village/script.ts';
import { villager } from '../../engine/village/villager.ts';
import { shadeForest } from '../base/forest.ts';
import { takeLetter } from './word.ts';

export const GLADE = stamp(
  `
                                  ≈≈
                                 ≈≈≈      ■■■■■■■■■■■
                                 ≈≈       ■¡*..O..*¡■
                                 ≈≈≈      ■*...B...*■
                      ..♠.        ≈≈      ■.║..:..║.■
                   ....*....      ≈≈≈     ■C...:....■
      ..*.       ..•.......e..    ~~~     ■*...:..**■
    ..♥...*.     ....*.........  "~~~     ■■■■■D■■■■■
   .*....S...   ...............,,~~~~...  ..*.¡:¡...♠
   ....:.........p.::....*...::,,~~~~......•...:......
  ..*.:@:::::/:::p::::w:::::::::=~~~~=::::::::::..⌂...
  .....:.......  ......::.......,~~~~.::....::::.N☼...
   ..τ....*..    .p..........τ..,,~~~"..........:...◘
    ....♠..       ...*....e....   ~~~...t....*pp...h.
      ...           .....•...     ~~~~.......•p..τ..
                      ....         ≈≈≈ ....*....
                                   ≈≈
                                  ≈≈≈
  `,
  {
    '@': { ground: 'path', prop: { kind: 'halo' }, landmark: ARRIVAL },
    '/': { ground: 'path', drop: { item: 'stick', count: 1 } },
    '"': { ground: 'water', scenery: 'reeds' },
    p: { prop: { kind: 'pot', holds: 'first-pot' } },
    h: { prop: { kind: 'halo' } },
    w: { ground: 'path', creature: 'loose-word' },
    e: { creature: 'eye' },
    t: { prop: { kind: 'sign', holds: 'camp-sign' } },
    S: { prop: { kind: 'sign', holds: 'glade-sign' } },
    N: { creature: 'guide' },
    D: { ground: 'path', prop: { kind: 'door', lock: 'wood-key' }, landmark: 'garden-door' },
    C: { prop: { kind: 'chest', holds: 'first-chest' } },
    B: { ground: 'path', landmark: 'from-hills' },
    O: { prop: { kind: 'portal', holds: 'hills' } },
  },
);

const MARGIN = { x: 22, y: 14 };
const KEY_PRICE = 5;

export const intro: Place = {
  id: 'intro',
  name: 'The Glade',
  text: 'The Intro: a clearing in the deep woods, where every hero wakes and learns to walk, collect, attack, talk and use.',
  sky: 'day',
  refills: false,
  quest: 'first-steps',
  kit: { level: 1, items: [] },
  bestMaterial: 'wood',
  topLevel: 1,
  haunts: () => [hauntOf('The Glade', GLADE)],
  // One who runs past the word loses their letter at the brook.
  stepped: (stage, hero) => (isWet(stage.groundAt(hero)) ? takeLetter(stage, hero) : undefined),
  generate(seed, content) {
    const kinds = smoothField(stream(seed, 'intro trees'), 12);
    const draft = new Draft(content, 'intro', GLADE.width + 2 * MARGIN.x, GLADE.height + 2 * MARGIN.y);
    const brook = MARGIN.x + GLADE.rows[0]!.indexOf('≈');
    draft.each({ x: 0, y: 0, width: draft.width, height: draft.height }, (x, y) => {
      const isBeyondGlade = y < MARGIN.y || y >= MARGIN.y + GLADE.height;
      const bend = brook + ((y >> 2) & 1) - 1;
      if (isBeyondGlade && x >= bend && x < bend + 3) draft.paint(x, y, 'deep-water');
      else draft.paint(x, y, 'grass', kinds(x, y) + (hashPoint(x, y) % 8) / 12 > 0.55 ? 'oak' : 'pine');
    });
    press(draft, GLADE, MARGIN);
    shadeForest(draft);
    return draft.zone;
  },
};

const hasKey = ever('choose:guide:key');
/** Being east of a column of the Glade. A lesson that has been walked past is over, so the pointer never leads back. */
const past = (column: number): Goal => ({ need: 1, count: ({ x }) => Number(x > MARGIN.x + column) });

export const firstSteps: Quest = {
  id: 'first-steps',
  name: 'First steps',
  text: 'Find a way out of the Glade.',
  place: 'intro',
  finishes: true,
  reward: [{ item: 'xp', count: 5 }],
  steps: [
    {
      text: 'Follow the *path*',
      goal: ever('step', 3),
      target: { drop: 'stick' },
      lesson: { control: 'walk', text: 'Walk' },
    },
    { text: 'Pick up the *stick*', goal: ever('collect:stick'), target: { drop: 'stick' } },
    {
      text: 'Smash the *pots*',
      goal: orElse(ever('smash:pot', 3), past(18)),
      target: { prop: 'pot' },
      lesson: { control: 'attack', text: 'Strike it, or walk into it' },
    },
    {
      text: 'Defeat the *eyes*. Keep off *red tiles*',
      goal: orElse(ever('slay:eye', 2), past(31)),
      target: { breeds: ['eye'] },
    },
    {
      text: 'Swim across, and talk to the *Nomad*',
      goal: ever('talk:guide'),
      target: { breeds: ['guide'] },
      lesson: { control: 'interact', text: 'Talk, when you stand beside him' },
    },
    {
      text: 'Collect *coins* for the key',
      goal: orElse(keeping('coin', KEY_PRICE), hasKey),
      target: { any: [{ drop: 'coin' }, { prop: 'pot' }] },
    },
    { text: 'Buy the *key* from the Nomad', goal: hasKey, target: { breeds: ['guide'] } },
    { text: 'Unlock the garden *door*', goal: ever('unlock:wood-key'), target: { landmark: 'garden-door' } },
    { text: 'Open the *chest*', goal: orElse(ever('open:chest'), ever('enter:hills')), target: { prop: 'chest' } },
    {
      text: 'Equip the better *weapon*',
      goal: orElse(
        {
          need: 1,
          count: ({ worn }) => Number((worn.weapon?.gear?.slot === 'Weapon' ? worn.weapon.gear.damage : 0) > 2),
        },
        ever('enter:hills'),
      ),
      target: { drop: 'wood-weapon' },
      lesson: { control: 'bag', text: 'Open your bag' },
    },
    { text: 'Step into the *portal*', goal: ever('enter:hills'), target: { prop: 'portal' } },
  ],
};

const KEY_AND_COMPASS = [
  { item: 'wood-key', count: 1 },
  { item: 'compass', count: 1 },
];
const hasSold = ({ hero }: Meeting): boolean => timesDone(hero, 'choose:guide:key') > 0;

export const guide = villager(
  {
    id: 'guide',
    name: 'Nomad',
    text: 'He camps in the Glade, and sells the key to its garden.',
    says: (meeting) =>
      hasSold(meeting)
        ? [
            'The needle knows the way better than I do. Through the garden, and on to Thistlewick.',
            'Ask the Elder about the letters.',
          ]
        : [
            'Awake at last! You have seen the signs? Something is rubbing the letters out of the world.',
            'The way out is through that garden. Buy my key, and the compass is a gift.',
          ],
    once: [
      {
        id: 'key',
        label: 'Buy the key',
        detail: 'It opens the garden door.',
        quest: firstSteps.id,
        price: [{ item: 'coin', count: KEY_PRICE }],
        gives: KEY_AND_COMPASS,
        then: null,
      },
    ],
  },
  'intro',
);

export const INTRO_SIGNS: readonly Script[] = [
  saying(
    'glade-sign',
    'Sign',
    'Welc me, tr veller. The way out lies e st.',
    'Some of the letters are simply not there.',
  ),
  saying(
    'camp-sign',
    'Sign',
    'Step into a gold h lo to be healed.',
    'If you fall, the last one you touched will call you b ck.',
  ),
];
