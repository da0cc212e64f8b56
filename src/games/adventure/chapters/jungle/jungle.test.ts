import { test } from 'vitest';
import { expectSoundJungle } from '../../../../../test/adventure/jungle.ts';

test.each(['0', 'żółw', 'a'])(
  'all of the Jungle of the seed "%s" is in reach, and the town behind its gate',
  expectSoundJungle,
);
