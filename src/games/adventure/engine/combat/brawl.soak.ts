import { test } from 'vitest';
import { expectSoundBrawl } from '../../../../../test/adventure/brawl.ts';

test.each(Array.from({ length: 60 }, (_, seed) => `soak ${seed}`))('the brawl of "%s" stays sound', (seed) =>
  expectSoundBrawl(seed, 600),
);
