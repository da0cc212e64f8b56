import { test } from 'vitest';
import { expectSoundJungle } from '../../../../../test/adventure/jungle.ts';

test.each(Array.from({ length: 500 }, (_, seed) => `soak ${seed}`))('the Jungle of "%s" is sound', expectSoundJungle);
