// What the Desert's signs and stones say, and what its chests and plants give.
import { seconds } from '../../../../core/time.ts';
import { afflict } from '../../engine/combat/conditions.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { chance, gear, some, type LootTable, type Roll } from '../../engine/items/loot.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { saying, type Offer, type Script } from '../../engine/village/script.ts';
import { inBag } from '../base/items/kinds.ts';
import { speaking } from '../base/props.ts';

const SPHINX_PRIZE = [
  { item: 'diamond', count: 1 },
  { item: 'fire-essence', count: 3 },
];

const wrong = (id: string, label: string): Offer => ({
  id,
  label,
  then: null,
  act({ stage, hero }) {
    afflict(stage, hero, 'burning');
    stage.tell(hero, 'The Sphinx gives you a withering look.', 'bad');
  },
});

const sphinx: Script = {
  id: 'sphinx',
  title: 'Sphinx',
  wares: SPHINX_PRIZE.map((gives) => ({ gives, price: [] })),
  page: ({ hero }) =>
    timesDone(hero, 'choose:sphinx:s') > 0
      ? { lines: ['Yes. Cakes, as far as the eye could see. I miss it every day.'] }
      : {
          lines: ['This land was sweet once, and came after dinner. Then the Void took one letter. Which?'],
          offers: [wrong('d', 'A D'), wrong('t', 'A T'), { id: 's', label: 'An S', gives: SPHINX_PRIZE }],
        },
};

const hoard = (id: string, where: string, ...treasures: Roll[]): LootTable => ({
  id,
  name: `the chest ${where}, in the Desert`,
  rolls: [...treasures, gear('any', { rarity: 0.4, fitting: 1 }), some('coin', 12, 20), some('date', 2)],
});

const pluck = { verb: 'Pick', cue: 'pick', ticks: 9, regrows: seconds(4 * 60) } as const;
const mine = { verb: 'Mine', cue: 'mine', tool: 'pickaxe', ticks: 16, leaves: 'none' } as const;

export const DESERT_LORE: Chapter = {
  items: [
    {
      ...inBag,
      id: 'date',
      name: 'Date',
      value: 6,
      text: 'Gives 9 health when used from the bag.',
      restores: { pool: 'health', points: 9 },
    },
  ],
  harvests: [
    { ...pluck, id: 'date-palm', gives: [some('date', 1, 2)], leaves: 'bare-palm' },
    { ...pluck, id: 'ember-bloom', gives: [some('single-flower'), chance(0.3, some('fire-essence'))], leaves: 'none' },
    { ...mine, id: 'red-rock', gives: [some('ore')] },
    { ...mine, id: 'desert-rose', gives: [some('gem', 1, 2), some('crystal')] },
    { ...mine, id: 'ruby-seam', gives: [some('ruby-gem')], leaves: 'spent-vein', ticks: 30 },
    { verb: 'Chop', cue: 'chop', tool: 'axe', ticks: 14, id: 'dead-tree', gives: [some('wood')], leaves: 'stump' },
  ],
  loot: [
    {
      id: 'desert-chest',
      name: 'chests in the Desert',
      rolls: [
        gear('any'),
        some('coin', 5, 10),
        some('date', 1, 2),
        chance(0.4, some('gold')),
        chance(0.4, some('fire-essence')),
        chance(0.3, some('health-flask')),
      ],
    },
    {
      id: 'beacon',
      name: 'the beacons of the Sun Courts, in the Desert',
      rolls: [some('fire-essence', 2), some('gold'), some('coin', 8, 12)],
    },
    hoard('ruby-isle', 'on the Ruby Isle', some('ruby-gem'), some('fire-essence', 2)),
    hoard('sinkhole', 'in the Slow Gulp', some('earth-amulet'), some('gold')),
    hoard('worm-grave', 'of the Worm Graveyard', some('diamond', 2), some('max-health')),
    hoard('lost-caravan', 'of the Lost Caravan', some('gold', 3)),
    hoard('false-oasis', 'in the Promised Lake', some('rainbow-shard', 3), some('max-mana')),
    hoard('scorpion-den', 'in Pincer Gulch', some('fire-ring'), some('diamond')),
    hoard('needle-garden', 'of the Needle Garden', some('earth-essence', 3), some('extra-life')),
  ],
  props: [
    speaking('stele', 'Stele', 'Read', 'One of three stones that tell how the Desert dried.'),
    speaking('sphinx', 'Sphinx', 'Ask', 'Has one riddle, and pays for the answer.'),
  ],
  scripts: [
    sphinx,
    saying('arch-sign', 'Sign', 'Keep to the road. The dunes listen, and the dark sand swallows.'),
    saying('crater-sign', 'Sign', 'The letters that burn went down here. They were not sorry.'),
    saying('sinkhole-sign', 'Sign', 'Four steps is a paddle. Six is a funeral. Rest on the stones.'),
    saying('water-stele', 'Stele', 'First the Void took the R from our river, and nobody could find an iver.'),
    saying(
      'sand-stele',
      'Stele',
      'Then our words dried and crumbled. Every grain here was a letter. It still listens.',
    ),
    saying('fire-stele', 'Stele', 'So we gave the rest to the fire to keep. It kept them. It will not give them back.'),
  ],
};
