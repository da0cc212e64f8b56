import { test } from 'vitest';
import { expectSoundOcean, expectSoundSeabed, playErrand, playTheOcean } from '../../../../../test/adventure/ocean.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `soak ${seed}`);

test.each(seeds(500))('the Ocean of "%s" is sound', expectSoundOcean);
test.each(seeds(500))('the Underwater world of "%s" is sound', expectSoundSeabed);

const WAYS = [{}, { tribe: 'water' }, { fights: ['water'] }];
const GAMES = ['scout', 'knight', 'mage', 'hunter'].flatMap((heroClass) =>
  WAYS.map((plan, way) => [heroClass, plan, `${heroClass} ${way}`]),
);

test.each(GAMES)('a %s with the plan %j gets the Water key', (heroClass, plan, seed) => {
  playTheOcean(seed, heroClass, plan);
});

const ERRANDS = [
  ['elp', 'beachcomber'],
  ['three-pearls', 'pearl-diver'],
  ['regatta', 'commodore'],
  ['lame-flame', 'lamplighter'],
  ['soundings', 'cartographer'],
  ['water-armor', 'water-ruler', 'water'],
];

test.each(ERRANDS)('the pointer is enough for the errand %s', (id, giver, tribe) => {
  for (const seed of seeds(3)) playErrand(id, giver, { seed, tribe });
});
