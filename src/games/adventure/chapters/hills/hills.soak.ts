import { test } from 'vitest';
import { expectSoundHills } from '../../../../../test/adventure/hills.ts';

test.each(Array.from({ length: 500 }, (_, seed) => `soak ${seed}`))('the Hills of "%s" are sound', expectSoundHills);
