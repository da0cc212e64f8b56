import { seconds } from '../../../../core/time.ts';
import type { Harvest } from '../../engine/crafts/gathering.ts';
import type { Item } from '../../engine/items/item.ts';
import { chance, gear, some, type LootTable, type Roll } from '../../engine/items/loot.ts';
import { inBag, inPurse, tool } from '../base/items/kinds.ts';

export const OCEAN_ITEMS: readonly Item[] = [
  {
    ...inBag,
    id: 'cloudberry',
    name: 'Cloudberry',
    text: 'Gives 9 health when used from the bag.',
    value: 6,
    restores: { pool: 'health', points: 9 },
  },
  { ...inPurse, id: 'driftwood', name: 'Driftwood', text: 'The Boatwright makes a boat of five pieces.' },
  tool('spare-f', 'Spare F', 'For the flame of the lighthouse.'),
  tool('bottled-note', 'Bottled note', 'It says HELP, or once did.'),
  tool('everice', 'Everice', 'A chip of ice that never melts.', { tier: 'rare' }),
];

export const PLUCK = { verb: 'Pick', cue: 'pick', ticks: 9, regrows: seconds(3 * 60) } as const;

export const OCEAN_HARVESTS: readonly Harvest[] = [
  { ...PLUCK, id: 'cloudberry-bush', gives: [some('cloudberry', 1, 2)], leaves: 'bare-cloudberry-bush' },
  { ...PLUCK, id: 'driftwood', gives: [some('driftwood')], leaves: 'none', regrows: seconds(45) },
  { id: 'fir', verb: 'Chop', cue: 'chop', tool: 'axe', ticks: 14, gives: [some('wood')], leaves: 'stump' },
  {
    id: 'ice-crystal',
    verb: 'Mine',
    cue: 'mine',
    tool: 'pickaxe',
    ticks: 16,
    gives: [some('crystal', 1, 2), chance(0.3, some('water-essence'))],
    leaves: 'none',
  },
];

export function treasure(id: string, name: string, ...treasures: Roll[]): LootTable {
  return { id, name, rolls: [...treasures, gear('any', { rarity: 0.5, fitting: 1 }), some('coin', 10, 16)] };
}

export const OCEAN_LOOT: readonly LootTable[] = [
  {
    id: 'sea-chest',
    name: 'chests on the Ocean and under it',
    rolls: [
      gear('any'),
      some('coin', 5, 10),
      chance(0.35, some('water-essence')),
      chance(0.35, some('gold')),
      chance(0.4, some('fish', 1, 3)),
      chance(0.15, some('health-flask-2')),
    ],
  },
  treasure('parliament', "the chest of the Snowmen's Parliament", some('water-essence', 3), some('max-health')),
  treasure('maelstrom', 'the chest in the Maelstrom', some('diamond', 2), some('rainbow-shard', 2)),
  treasure('kraken', "the chest in the Kraken's Larder", some('rainbow-gem'), some('pearl')),
  treasure('icebound', 'the chest of the Icebound Ship', some('gold', 3), some('extra-life')),
  treasure('rookery', 'the chest of the Rookery', some('water-essence', 2), some('golden-fish', 3)),
];
