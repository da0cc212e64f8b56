import { expect, test } from 'vitest';
import { FUZZERS } from './support/fuzz.ts';

test.each(Object.keys(FUZZERS))('damaged %s are taken or clearly refused', async (name) => {
  const verdicts = new Set();
  for (let seed = 0; seed < (name === 'messages' ? 8 : 20); seed++)
    for (const verdict of [await FUZZERS[name](`quick ${seed}`)].flat()) verdicts.add(verdict);
  expect(verdicts).toEqual(new Set(['taken', 'refused']));
});
