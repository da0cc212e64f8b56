import { test } from 'vitest';
import { expectSoundBrawl } from '../../../test/brawl.ts';

test.each(['one', 'two', 'three'])('the brawl of "%s" stays sound, reloaded or not', (seed) =>
  expectSoundBrawl(seed, 150),
);
