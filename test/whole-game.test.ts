import { test } from 'vitest';
import { expectWon, playWholeGame } from './adventure/whole-game.ts';

test('the bot plays from the Intro to the ending, through every world and tier of weapon', async () => {
  expectWon(await playWholeGame('glyphbound', 'knight'));
}, 300_000);
