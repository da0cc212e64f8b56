import type { Chapter } from '../../engine/content/chapter.ts';
import { chance, gear, some, type LootTable, type Roll } from '../../engine/items/loot.ts';
import type { Script } from '../../engine/village/script.ts';
import { muster } from '../contests/muster.ts';
import { lastWorld, type Scrap } from './last-worlds.ts';
import { FIRST_CHEST, MUSTER, ROUNDS } from './rules/rounds.ts';

const weapon = gear('weapon', { fitting: 1 });
const armor = gear('armor', { fitting: 1 });
const oneOf = (share: number, ...items: string[]): Roll[] =>
  items.map((item) => chance(share / items.length, some(item)));

/** The actives, and what they use up. */
const actives = (share: number): Roll[] => [
  ...oneOf(share, 'slash', 'block', 'smash', 'bow', 'bomb-bag'),
  chance(2 * share, some('arrow', 4, 8)),
  chance(share, some('bomb', 1, 3)),
  chance(share, some('charge', 1, 2)),
];

/** In the order of the rounds, with what its chests hold, and what those at its shrine hold as well. */
const SCRAPS: readonly (Scrap & { readonly chests: readonly Roll[]; readonly shrine: readonly Roll[] })[] = [
  {
    name: 'Last Hills',
    from: 'hills',
    danger: 0,
    bestMaterial: 'iron',
    topLevel: 3,
    grounds: ['grass', 'woods', 'stone', 'paving'],
    trees: ['pine', 'pine', 'pine', 'oak', 'oak', 'oak', 'apple-tree'],
    rocks: ['rock'],
    weeds: ['mushroom', 'reeds'],
    cover: 'tall-grass',
    pillar: 'column',
    breeds: ['eye', 'eye', 'orb', 'prism', 'number-4', 'rat'],
    chests: [chance(0.5, weapon), chance(0.5, armor), ...oneOf(0.35, 'wood-shield'), ...oneOf(0.2, 'wave', 'trap')],
    shrine: [some('iron-shield'), some('health-flask')],
  },
  {
    name: 'Last Desert',
    from: 'desert',
    danger: 0.5,
    bestMaterial: 'iron',
    topLevel: 5,
    grounds: ['hardpan', 'dune', 'basalt', 'sun-tiles'],
    trees: ['date-palm', 'dead-tree', 'red-rock'],
    rocks: ['red-rock', 'rib'],
    weeds: ['scrub', 'scrub', 'skull'],
    pillar: 'sun-pillar',
    breeds: ['scorpion', 'vulture', 'blade', 'snake'],
    chests: [
      chance(0.6, weapon),
      chance(0.5, armor),
      ...oneOf(0.35, 'wood-shield', 'iron-shield'),
      ...oneOf(0.3, 'iron-amulet', 'iron-ring'),
      ...oneOf(0.3, 'wave', 'beam', 'cloak'),
    ],
    shrine: [some('haste'), some('health-flask')],
  },
  {
    name: 'Last Jungle',
    from: 'jungle',
    danger: 1,
    bestMaterial: 'gold',
    topLevel: 7,
    grounds: ['clover', 'moss', 'mud', 'temple-floor'],
    trees: ['kapok', 'tree-fern', 'bamboo', 'kapok', 'mango-tree'],
    rocks: ['mossy-ruin', 'rock'],
    weeds: ['fern'],
    cover: 'tall-grass',
    pillar: 'mossy-ruin',
    breeds: ['boar', 'dart-frog', 'howler', 'snapvine'],
    chests: [
      chance(0.7, weapon),
      chance(0.4, armor),
      ...oneOf(0.35, 'iron-shield'),
      ...oneOf(0.3, 'iron-amulet', 'health-flask'),
      ...oneOf(0.3, 'fire-wave', 'water-beam', 'bubble'),
    ],
    shrine: [some('fire-ring'), some('health-flask')],
  },
  {
    name: 'Last Floe',
    from: 'ocean',
    danger: 1.5,
    bestMaterial: 'gold',
    topLevel: 9,
    grounds: ['snow', 'tundra', 'shingle', 'sea-tiles'],
    trees: ['fir'],
    rocks: ['iceberg'],
    weeds: ['driftwood'],
    pillar: 'whale-rib',
    breeds: ['penguin', 'snowman'],
    chests: [weapon, ...oneOf(0.4, 'iron-shield', 'gold-shield'), ...oneOf(0.3, 'health-flask')],
    shrine: [some('gold-shield'), chance(0.5, some('fire-amulet'))],
  },
];

const SUPPLIES = [some('coin', 3, 8), chance(0.7, some('apple', 1, 2))];

const LOOT: LootTable[] = ROUNDS.flatMap(({ place }, index) => {
  const { name, chests, shrine } = SCRAPS[index]!;
  return [
    { id: place, name: `the chests of the ${name}`, rolls: [...chests, ...actives(0.25), ...SUPPLIES] },
    {
      id: `${place}-shrine`,
      name: `the shrine of the ${name}`,
      rolls: [weapon, armor, ...shrine, ...actives(0.5), ...SUPPLIES],
    },
  ];
});

const rules: Script = {
  id: 'free-for-all-rules',
  title: 'Free for all',
  page: () => ({
    lines: [
      'All start with nothing. Open chests: the best stand in the middle. The Void closes in on each of four worlds, so keep inside the purple ring.',
      'The last one standing keeps what they carry, though only a part of it against bots alone. The first to fall gets the Pale locket.',
    ],
    offers: [{ id: 'understood', label: 'Understood', then: null }],
  }),
};

export const FREE_FOR_ALL_CHAPTER: Chapter = {
  loot: [...LOOT, { id: FIRST_CHEST, name: 'the first chest', rolls: [some('stick'), some('apple', 2)] }],
  scripts: [rules],
  places: [
    muster(MUSTER, 'Last Camp', { level: 2, items: [] }, [{ kind: 'sign', holds: rules.id, x: 0, y: -3 }]),
    ...ROUNDS.map((round, index) => lastWorld(round, SCRAPS[index]!)),
  ],
};
