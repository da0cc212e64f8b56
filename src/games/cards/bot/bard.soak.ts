import { expect, test } from 'vitest';
import { randomBot } from '../../../kit/bots/bot.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { bardBot } from './bard.ts';
import { lossShares, percentWon, sweep } from './sweep.ts';

test('1,000 runs of each instrument are in balance', () => {
  const sweeps = INSTRUMENTS.ids.map((instrument) => sweep(1000, () => bardBot(), { instrument }));
  const rates = sweeps.map(percentWon);
  expect(Math.min(...rates)).toBeGreaterThanOrEqual(60);
  expect(Math.max(...rates)).toBeLessThanOrEqual(90);
  expect(Math.max(...rates) - Math.min(...rates)).toBeLessThanOrEqual(15);
  for (const ends of sweeps) {
    expect(ends.filter((end) => !end.ending)).toEqual([]);
    expect(lossShares(ends)[0][1]).toBeLessThanOrEqual(50);
  }
});

test('random play wins under 2% of 1,000 runs', () => {
  expect(percentWon(sweep(1000, randomBot))).toBeLessThan(2);
});

test('higher levels are harder, and the last can be won', () => {
  const rates = [0, 1, 5, 10].map((level) => percentWon(sweep(300, () => bardBot(), { level })));
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
  expect(rates.at(-1)).toBeGreaterThan(0);
});
