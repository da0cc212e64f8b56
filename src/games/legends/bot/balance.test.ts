import { expect, test } from 'vitest';
import { playMany } from '../../../../test/legends/balance.ts';

test.each(['party', 'valor'])('in %s the best bot mostly wins, the random one loses, and every game ends', (game) => {
  const best = playMany(game, 'best', 16);
  expect(best.unfinished).toBe(0);
  expect(best.wins).toBeGreaterThan(0.55);
  expect(playMany(game, 'random', 16)).toEqual({ wins: 0, unfinished: 0 });
});
