import { describe, test } from 'vitest';
import { OUTLANDS, expectSoundOutland, expectToFinish } from '../../../../test/outlands.ts';
import { CONTENT } from '../content.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => `outland ${seed}`);

describe.each(OUTLANDS)('%s', (place) => {
  test.each(seeds(500))('is sound on the seed "%s"', (seed) => expectSoundOutland(place, seed));

  describe.each(CONTENT.classes.ids)('a %s', (heroClass) => {
    test.each(seeds(5))(
      'finishes it on the seed "%s"',
      (seed) => void expectToFinish(place, `${seed} ${heroClass}`, heroClass),
    );
  });
});
