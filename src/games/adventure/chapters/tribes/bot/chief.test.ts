import { test } from 'vitest';
import { expectToReachTheChief } from '../../../../../../test/adventure/to-the-chief.ts';
import { CONTENT } from '../../whole.ts';

test.each(CONTENT.classes.ids)("a %s earns the iron key and enters the Chief's house", (heroClass) => {
  expectToReachTheChief(`quick ${heroClass}`, heroClass);
});
