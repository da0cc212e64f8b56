import { seconds } from '../../../../core/time.ts';
import type { Harvest } from '../../engine/crafts/gathering.ts';
import type { Item } from '../../engine/items/item.ts';
import { chance, gear, some, type LootTable, type Roll } from '../../engine/items/loot.ts';
import { inBag } from '../base/items/kinds.ts';

export const mango: Item = {
  ...inBag,
  id: 'mango',
  name: 'Mango',
  text: 'Gives 9 health when used from the bag.',
  value: 4,
  restores: { pool: 'health', points: 9 },
};

const chop = { verb: 'Chop', cue: 'chop', tool: 'axe', ticks: 14, leaves: 'stump' } as const;
const pluck = { verb: 'Pick', cue: 'pick', ticks: 9, regrows: seconds(3 * 60) } as const;

export const JUNGLE_HARVESTS: readonly Harvest[] = [
  { ...chop, id: 'kapok', gives: [some('wood')] },
  { ...chop, id: 'mangrove', gives: [some('wood')] },
  { ...chop, id: 'tree-fern', gives: [some('stick')] },
  { ...chop, id: 'bamboo', gives: [some('stick')], ticks: 8, leaves: 'none' },
  { ...pluck, id: 'mango-tree', gives: [some('mango', 1, 2)], leaves: 'bare-mango' },
  { ...pluck, id: 'banana-plant', gives: [some('banana', 1, 2)], leaves: 'bare-banana' },
  { ...pluck, id: 'vine', cue: 'chop', gives: [], leaves: 'cut-vine' },
  {
    id: 'jade-vein',
    verb: 'Mine',
    cue: 'mine',
    tool: 'pickaxe',
    ticks: 16,
    gives: [some('earth-essence'), chance(0.5, some('gem'))],
    leaves: 'spent-vein',
    regrows: seconds(8 * 60),
  },
];

const hoard = (id: string, name: string, ...treasures: Roll[]): LootTable => ({
  id,
  name,
  rolls: [...treasures, gear('any', { rarity: 0.4, fitting: 1 }), some('coin', 10, 16), some('mango', 2)],
});

export const JUNGLE_LOOT: readonly LootTable[] = [
  {
    id: 'jungle-chest',
    name: 'chests in the Jungle',
    rolls: [
      gear('any'),
      some('coin', 4, 9),
      chance(0.5, some('earth-essence')),
      chance(0.35, some('gold')),
      chance(0.25, some('health-flask-2')),
    ],
  },
  hoard('falls', 'the chest behind the Veil', some('diamond'), some('water-essence', 2)),
  hoard('flume', 'the chest in the pool of the Flume', some('gold', 2), some('max-health')),
  hoard('cistern', 'the chest in the Rain Cistern', some('diamond'), some('rainbow-shard', 2)),
  hoard('jaguar-den', 'the chest of the Jaguar Temple', some('earth-essence', 3), some('ruby-gem')),
  hoard('spore-ring', 'the chest in the Spore Ring', some('earth-essence', 2), some('extra-life')),
  hoard('log-jam', 'the chest of the Log Jam', some('gold', 2)),
  hoard('hungry-garden', 'the chest of the Hungry Garden', some('earth-essence', 2), some('spike', 10)),
  hoard('grotto', 'the chest at the bottom of the Foxfire Grotto', some('diamond', 2), some('ruby-gem')),
];
