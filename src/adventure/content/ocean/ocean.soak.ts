import { test } from 'vitest';
import { expectSoundOcean, expectSoundSeabed, playTheOcean } from '../../../../test/ocean.ts';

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
