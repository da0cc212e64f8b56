import { expect, test } from 'vitest';
import { expectWon, minutes, playWholeGame } from './adventure/whole-game.ts';

test('the bot plays from the Intro to the ending, through every world and tier of weapon', async () => {
  const run = await playWholeGame('glyphbound', 'knight');
  expectWon(run);
  expect(minutes(run.ticks)).toBeGreaterThanOrEqual(90);
}, 300_000);
