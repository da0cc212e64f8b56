import { capital } from '../../../../core/words.ts';
import { merged } from '../../engine/content/chapter.ts';
import { refill } from '../../engine/hero/vitals.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { hauntsOfOutland } from '../../engine/maps/outland.ts';
import type { Place } from '../../engine/maps/place.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import { gather } from '../../engine/village/errand.ts';
import { saying } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager } from '../../engine/village/villager.ts';
import { kitFor } from '../base/expected.ts';
import { PRIMAL } from '../base/items/kinds.ts';
import { DANGER } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { SUPPLIES, hoard, openChest, riddle, vein, worked } from '../outlands/parts.ts';
import { gateOf, hauntOfSanctum, tendGate } from '../outlands/sanctum.ts';
import { ENDLESS_ARENA } from './arena/arena.ts';
import { DYES, dye, giftOf } from './colours.ts';
import { RAINBOW_CREATURES, RAINBOW_MOVES } from './creatures.ts';
import { generateRainbow } from './land.ts';
import { signpost } from './signpost.ts';
import { COLOSSEUM, RAINBOW_PLAN } from './sites.ts';
import { COLOURS, type Colour } from './terrain.ts';

const rainbow: Place = {
  ...signpost,
  text: 'An arch of seven bands, each of which lends you its element. No creature there minds a blow of its own colour.',
  sky: 'day',
  refills: true,
  quest: 'seven-beacons',
  kit: kitFor(DANGER.rainbow, 'pickaxe'),
  bestMaterial: 'diamond',
  topLevel: 20,
  generate: generateRainbow,
  haunts: () => [...hauntsOfOutland(RAINBOW_PLAN), hauntOfSanctum(COLOSSEUM, 'Rainbow')],
  danger: () => DANGER.rainbow,
  advance(stage) {
    dye(stage);
    tendGate(stage, COLOSSEUM);
  },
};

function beacon(colour: Colour): PropKind {
  return {
    id: `${colour}-beacon`,
    name: `${capital(colour)} beacon`,
    text: `Lighting it heals you. It stands on its own band. ${giftOf(colour)}`,
    verb: () => 'Light',
    objection: (_stage, hero) => (timesDone(hero, `light:${colour}`) > 0 ? 'It is lit.' : undefined),
    use(stage, hero, prop) {
      prop.open = true;
      noteDeed(hero, `light:${colour}`);
      refill(stage, hero);
      stage.cue('halo', hero);
    },
  };
}

const sevenBeacons: Quest = {
  id: 'seven-beacons',
  name: 'Seven beacons',
  text: 'The Void is afraid of colour, and has put out the beacons. Light them, and the Arena opens, where heroes arm for the end.',
  place: 'rainbow',
  story: true,
  finishes: true,
  reward: reward(150, 250, '5 ruby-gem', '5 rainbow-gem'),
  steps: [
    ...COLOURS.map((colour) => ({
      text: `Light the *${colour} beacon*`,
      goal: ever(`light:${colour}`),
      target: { landmark: `${colour}-light` },
    })),
    { text: 'Last five waves in the *Arena*', goal: ever(`beat:${COLOSSEUM.boss}`), target: { boss: COLOSSEUM.boss } },
  ],
};

const painter = villager(
  {
    id: 'painter',
    name: 'Painter',
    text: 'Gives the Rainbow a fresh coat after every shower, and sells what is left over.',
    says: [
      'Red on red leaves no mark: any painter could tell you. Draw the beasts over a border, and strike from the other side.',
    ],
    buys: true,
    wares: [
      ...SUPPLIES,
      ...PRIMAL.map((element) => ware(`1 ${element}-essence`, '70 coin')),
      ware('1 diamond', '380 coin'),
    ],
    errands: [
      {
        id: 'runaway-brushes',
        name: 'Runaway brushes',
        ask: [
          'My brushes have taken over the Studio, and call themselves a movement. Fetch my palette from the chest.',
        ],
        thanks: 'They have no technique, you know. Only enthusiasm.',
        task: { steps: [openChest('studio', 'Open the chest in the *Studio*')] },
        reward: reward(80, 120, '3 rainbow-gem'),
      },
      {
        id: 'ground-pigment',
        name: 'Ground pigment',
        after: 'runaway-brushes',
        ask: [
          'The Void has bleached a patch of my arch. See the Grey Area for yourself, then bring me shards to grind.',
        ],
        thanks: 'Two coats should do it.',
        task: {
          steps: [
            openChest('grey-area', 'Search the *Grey Area*'),
            ...gather(5, 'rainbow-shard', '*rainbow shards*', { scenery: 'prism-bloom' }).steps,
          ],
          brings: [{ item: 'rainbow-shard', count: 5 }],
        },
        reward: reward(80, 120, '3 rainbow-gem'),
      },
    ],
  },
  'rainbow',
);

const leprechaun = villager(
  {
    id: 'leprechaun',
    name: 'Leprechaun',
    text: 'Waits at the foot of the Rainbow, and has mislaid his pot.',
    says: [
      'Everyone looks at the end of the rainbow, so I hid it somewhere in the middle. It was a brilliant plan. Have you seen a pot?',
    ],
    errands: [
      {
        id: 'the-wrong-end',
        name: 'The wrong end',
        ask: ['I put it among some other pots, for safety. Several of those have teeth.'],
        thanks: 'Keep the gold, it only attracts people. And take these: they clash with my hat.',
        task: { steps: [openChest('pot-of-gold', 'Find the *Pot of Gold*')] },
        reward: reward(100, 120, '4 ruby-gem'),
      },
    ],
  },
  'rainbow',
);

export const chapter = merged(ENDLESS_ARENA, {
  places: [rainbow],
  quests: [sevenBeacons],
  breeds: RAINBOW_CREATURES,
  moves: RAINBOW_MOVES,
  conditions: DYES,
  folk: [painter, leprechaun],
  props: [gateOf(COLOSSEUM), ...COLOURS.map(beacon)],
  harvests: [
    ...worked(['lolly-tree'], ['glass-spire']),
    vein('ruby-cluster', some('ruby-gem')),
    {
      id: 'prism-bloom',
      verb: 'Pick',
      cue: 'pick',
      ticks: 9,
      gives: [some('rainbow-shard', 1, 2)],
      leaves: 'bare-bloom',
    },
  ],
  scripts: [
    riddle(
      'mixing-stone',
      'Mixing stone',
      'My neighbours had a child, and the Void took it. What colour was it?',
      ['Orange', 'Violet', 'Green'],
      'Green',
      { item: 'rainbow-gem', count: 2 },
    ),
    saying(
      'colour-sign',
      'Sign',
      'Wet paint. You are whichever colour you stand on, and each lends its element.',
      'Nothing here minds a blow of its own colour.',
    ),
    saying('gold-sign', 'Sign', 'Nothing valuable here. Please continue to either end.'),
    saying('grey-sign', 'Sign', 'The Void breathed here once. No colour will help you, or them.'),
  ],
  loot: [
    hoard('rainbow-hoard', 'the chests of the Rainbow', some('rainbow-gem'), chance(0.5, some('ruby-gem'))),
    hoard('pot-of-gold', 'the Pot of Gold', some('gold', 10), some('coin', 40, 60)),
    hoard('studio', 'the chest in the Studio', some('rainbow-shard', 5)),
    hoard('grey-area', 'the chest in the Grey Area', some('aether-gem', 2)),
    hoard('elements', 'the chest in the Court of Elements', ...PRIMAL.map((element) => some(`${element}-essence`, 4))),
  ],
});
