import { generateCave, type Cave } from '../../engine/maps/cave.ts';
import { hauntOf, marksOfFind } from '../../engine/maps/haunt.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import { chest, stamp } from '../../engine/maps/stamp.ts';
import { pack } from '../../engine/maps/wildlife.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER, dangerOf } from '../base/journey.ts';
import { brushAll } from './undergrowth.ts';

const veins = (counts: Record<string, number>): string[] =>
  Object.entries({ ...counts, foxfire: 6 }).flatMap(([id, count]) => Array<string>(count).fill(id));

const PLAN: Cave = {
  id: 'grotto',
  floor: 'grotto-floor',
  wall: 'mossy-rock',
  entrance: stamp(
    `
    ¡L¡
    ⍑@⍑`,
    { L: { prop: { kind: 'ladder', holds: 'jungle' } }, '@': { prop: { kind: 'halo' }, landmark: ARRIVAL } },
    'grotto-floor',
  ),
  bottom: stamp('⍑C⍑', { C: chest('grotto') }, 'grotto-floor'),
  chambers: [
    { veins: veins({ 'gold-vein': 2, 'jade-vein': 2, stinkhorn: 3 }), dwellers: [pack('dart-frog', 2, 3)] },
    { veins: veins({ 'gold-vein': 3, 'jade-vein': 3 }), dwellers: [pack('snapvine', 2, 2), pack('fake-ore', 1, 1)] },
    { veins: veins({ 'jade-vein': 3, 'diamond-vein': 1, stinkhorn: 4 }), dwellers: [pack('boar', 2, 2)] },
    { veins: veins({ 'jade-vein': 2, 'diamond-vein': 3, 'tall-grass': 12 }), dwellers: [pack('jaguar', 2, 2)] },
  ],
};

export const grotto: Place = {
  id: 'grotto',
  isDetour: true,
  name: 'Foxfire Grotto',
  text: 'Five caves under the Jungle, lit by mushrooms and veined with gold, jade and diamond.',
  from: 'jungle',
  sky: 'none',
  refills: true,
  quest: 'by-mushroom-light',
  kit: kitFor(DANGER.firstRealm, 'pickaxe'),
  bestMaterial: 'gold',
  topLevel: 15,
  danger: (saga) => dangerOf('jungle', saga),
  advance: brushAll,
  generate: (seed, content) => generateCave(PLAN, seed, content),
  haunts: () => [
    hauntOf('The Foxfire Grotto', PLAN.entrance, PLAN.bottom),
    { where: 'The Foxfire Grotto', marks: PLAN.chambers.flatMap(({ dwellers }) => dwellers.flatMap(marksOfFind)) },
  ],
};

export const byMushroomLight: Quest = {
  id: 'by-mushroom-light',
  name: 'By mushroom light',
  text: 'The foxfires grow thickest around something at the bottom of the grotto.',
  place: 'grotto',
  reward: [{ item: 'xp', count: 50 }],
  steps: [{ text: 'Follow the foxfires to the *chest*', goal: ever('loot:grotto'), target: { prop: 'chest' } }],
};
