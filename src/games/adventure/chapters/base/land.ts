import { seconds } from '../../../../core/time.ts';
import type { Crop } from '../../engine/crafts/farming.ts';
import type { Fishing } from '../../engine/crafts/fishing.ts';
import type { Harvest } from '../../engine/crafts/gathering.ts';
import { chance, some } from '../../engine/items/loot.ts';

export const CHOP = { verb: 'Chop', cue: 'chop', tool: 'axe', ticks: 14, leaves: 'stump' } as const;
export const MINE = { verb: 'Mine', cue: 'mine', tool: 'pickaxe', ticks: 16, leaves: 'none' } as const;

const vein = { ...MINE, leaves: 'spent-vein', regrows: seconds(8 * 60) } as const;
const pluck = { verb: 'Pick', cue: 'pick', ticks: 9, regrows: seconds(3 * 60) } as const;

export const HARVESTS: readonly Harvest[] = [
  { ...CHOP, id: 'hedge', gives: [], leaves: 'none' },
  { ...CHOP, id: 'pine', gives: [some('stick')] },
  { ...CHOP, id: 'oak', gives: [some('wood')] },
  { ...MINE, id: 'rock', gives: [some('ore')] },
  { ...MINE, id: 'ore-rock', gives: [some('ore', 2, 3), chance(0.5, some('crystal'))] },
  { ...vein, id: 'iron-vein', gives: [some('iron')] },
  { ...vein, id: 'gold-vein', gives: [some('gold')] },
  { ...vein, id: 'diamond-vein', gives: [some('diamond')] },
  { ...pluck, id: 'bush', gives: [some('single-berry', 1, 3)], leaves: 'bare-bush' },
  { ...pluck, id: 'flower', gives: [some('single-flower')], leaves: 'none' },
  { ...pluck, id: 'apple-tree', gives: [some('apple', 1, 2)], leaves: 'bare-tree' },
  { ...pluck, id: 'plum-tree', gives: [some('plum', 1, 2)], leaves: 'bare-tree' },
  { ...pluck, id: 'palm', gives: [some('coconut'), chance(0.6, some('banana'))], leaves: 'bare-palm' },
  {
    ...pluck,
    id: 'cactus',
    verb: 'Brave',
    gives: [some('spike', 1, 2), chance(0.6, some('gem'))],
    leaves: 'bare-cactus',
    stings: 2,
  },
  { id: 'bare-cactus', verb: 'Touch', cue: 'pick', ticks: 9, gives: [], leaves: 'bare-cactus', stings: 2 },
];

export const CROPS: readonly Crop[] = [
  { id: 'soil', name: 'Berries', seed: 'single-berry', fullStack: { item: 'berry', count: 1 }, bonus: 'water-essence' },
  {
    id: 'aqua-soil',
    name: 'Flowers',
    seed: 'single-flower',
    fullStack: { item: 'flower', count: 1 },
    bonus: 'fire-essence',
  },
  { id: 'yellow-soil', name: 'Cacti', seed: 'spike', fullStack: { item: 'spike', count: 10 }, bonus: 'earth-essence' },
];

export const FISHING: Fishing = {
  rod: 'rod',
  bait: 'worm',
  spot: 'bubbles',
  poacher: 'shark',
  catches: [
    { item: 'fish', weight: 42 },
    { item: 'algae', weight: 30 },
    { item: 'stick', weight: 9 },
    { item: 'ore', weight: 9 },
    { item: 'golden-fish', weight: 10, pulls: 3 },
    { item: 'water-essence', weight: 8, pulls: 2 },
    { item: 'health-flask-2', weight: 5, pulls: 2 },
    { item: 'max-health', weight: 2, pulls: 3 },
  ],
};
