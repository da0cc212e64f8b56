import { test } from 'vitest';
import { expectSound, sixAround } from '../../../../../test/adventure/spelling-trial.ts';
import { WORDS } from './words/words.ts';

test.each(WORDS.ids)('no six letters with %s give an endless chain, or a hero who cannot be slain', (word) => {
  for (let seed = 0; seed < 100; seed++) expectSound(sixAround(word, `soak-${seed}`), `soak-${seed}`);
});
