import { test } from 'vitest';
import { expectToReachTheChief } from '../../../../../../test/adventure/to-the-chief.ts';
import { CONTENT } from '../../whole.ts';

const GAMES = CONTENT.classes.ids.flatMap((heroClass) =>
  Array.from({ length: 50 }, (_, seed) => [heroClass, `s${seed}`]),
);

test.each(GAMES)("a %s earns the iron key and enters the Chief's house on the seed %s", (heroClass, seed) => {
  expectToReachTheChief(seed, heroClass);
});
