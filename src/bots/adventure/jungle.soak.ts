import { expect, test } from 'vitest';
import { inPlace } from '../../../test/staging.ts';
import { hasEarthKey, playUntil } from '../../../test/to-the-earth-key.ts';

const WAYS = {
  quest: { plan: {}, deed: 'complete:earth-key' },
  'quest, as a member': { plan: { tribe: 'earth' }, deed: 'complete:earth-key' },
  fight: { plan: { fights: ['earth'] }, deed: 'beat:earth-chief' },
};
const RUNS = ['scout', 'knight', 'mage', 'hunter'].flatMap((name) => Object.keys(WAYS).map((way) => [name, way]));

test.each(RUNS)('a %s goes from the Green Gate through the Cave to the Earth key, by %s', (heroClass, way) => {
  const game = inPlace('jungle', { seed: `${heroClass} by ${way}`, class: heroClass });
  playUntil(game.run, hasEarthKey, WAYS[way].plan);
  expect(Object.keys(game.hero.deeds)).toEqual(expect.arrayContaining(['finish:cave', WAYS[way].deed]));
});
