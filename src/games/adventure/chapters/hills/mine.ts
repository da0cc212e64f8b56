import { generateCave, type Cave } from '../../engine/maps/cave.ts';
import { hauntOf, marksOfFind } from '../../engine/maps/haunt.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import { stamp } from '../../engine/maps/stamp.ts';
import type { Find } from '../../engine/maps/wildlife.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import { hills } from './hills.ts';

const some = (breed: string, least: number, most = least): Find => ({
  breed,
  count: [least, most],
  weight: 1,
  from: 0,
});
const times = (count: number, scenery: string): string[] => Array<string>(count).fill(scenery);

export const MINE_PLAN: Cave = {
  id: 'mine',
  entrance: stamp(
    `
    ¡L¡
    _@_`,
    { L: { prop: { kind: 'ladder', holds: 'hills' } }, '@': { prop: { kind: 'halo' }, landmark: ARRIVAL } },
    'stone',
  ),
  bottom: stamp('¡C¡', { C: { prop: { kind: 'chest', holds: 'deep' } } }, 'stone'),
  chambers: [
    { veins: [...times(4, 'iron-vein'), ...times(4, 'ore-rock'), 'torch'], dwellers: [some('eye', 2, 3)] },
    {
      veins: [...times(4, 'iron-vein'), ...times(2, 'ore-rock'), 'gold-vein'],
      dwellers: [some('blade', 1), some('fake-ore', 1)],
    },
    {
      veins: [...times(3, 'iron-vein'), ...times(2, 'gold-vein'), 'torch'],
      dwellers: [some('cube', 1), some('fly', 2)],
    },
    { veins: [...times(3, 'gold-vein'), 'diamond-vein'], dwellers: [some('number-4', 2), some('fake-ore', 1)] },
    { veins: [...times(2, 'gold-vein'), ...times(2, 'diamond-vein')], dwellers: [some('cube', 2), some('blade', 2)] },
  ],
};

export const mine: Place = {
  ...hills,
  id: 'mine',
  isDetour: true,
  name: 'Mine',
  text: "Six dark chambers under the Miner's camp. The deeper, the richer the veins, and the worse the company.",
  from: 'hills',
  sky: 'none',
  wildness: undefined,
  quest: 'rock-bottom',
  kit: { level: 4, items: ['iron-weapon', 'compass', 'pickaxe', 'torch'].map((item) => ({ item, count: 1 })) },
  generate: (seed, content) => generateCave(MINE_PLAN, seed, content),
  haunts: () => [
    hauntOf('The Mine', MINE_PLAN.entrance, MINE_PLAN.bottom),
    { where: 'The Mine', marks: MINE_PLAN.chambers.flatMap(({ dwellers }) => dwellers.flatMap(marksOfFind)) },
  ],
};

export const rockBottom: Quest = {
  id: 'rock-bottom',
  name: 'Rock bottom',
  text: 'Somebody left a chest in the deepest chamber of the Mine.',
  place: 'mine',
  reward: [{ item: 'xp', count: 30 }],
  steps: [{ text: 'Find the *chest* at the bottom', goal: ever('loot:deep'), target: { prop: 'chest' } }],
};
