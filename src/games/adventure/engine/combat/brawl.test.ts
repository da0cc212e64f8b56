import { test } from 'vitest';
import { expectSoundBrawl } from '../../../../../test/adventure/brawl.ts';

test.each(['one', 'two'])('the brawl of "%s" stays sound, reloaded or not', (seed) => expectSoundBrawl(seed, 150));
