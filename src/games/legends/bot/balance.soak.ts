import { expect, test } from 'vitest';
import { playMany } from '../../../../test/legends/balance.ts';

test.each([
  ['party', 'best', 0.6, 0.95],
  ['party', 'random', 0, 0.049],
  ['valor', 'best', 0.7, 0.95],
  ['valor', 'random', 0, 0.149],
])('in 500 games of %s, the %s bot wins from %d to %d, and all end', (game, bot, least, most) => {
  const { wins, unfinished } = playMany(game, bot, 500);
  expect(unfinished).toBe(0);
  expect(wins).toBeGreaterThanOrEqual(least);
  expect(wins).toBeLessThanOrEqual(most);
});
