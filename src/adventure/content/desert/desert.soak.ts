import { test } from 'vitest';
import { expectSoundDesert } from '../../../../test/desert.ts';

test.each(Array.from({ length: 500 }, (_, seed) => `soak ${seed}`))('the Desert of seed %s', expectSoundDesert);
