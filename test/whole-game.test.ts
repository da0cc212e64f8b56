import { expect, test } from 'vitest';
import { LETTER_SOURCES, WORD_SOURCES } from '../src/games/adventure/chapters/spelling/sources.ts';
import { expectWon, playWholeGame } from './adventure/whole-game.ts';

test('the bot plays from the Intro to the ending, through every world and tier of weapon', async () => {
  const run = await playWholeGame('glyphbound', 'knight');
  expectWon(run);
  // A boss that is met only in Delve or in practice could never give its letter or word.
  const givers = Object.values({ ...LETTER_SOURCES, ...WORD_SOURCES }).flatMap(
    ({ deed }) => /^beat:(.*)/.exec(deed)?.[1] ?? [],
  );
  expect(givers.filter((boss) => !(`boss:${boss}` in run.milestones))).toEqual([]);
}, 300_000);
