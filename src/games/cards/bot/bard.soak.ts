import { expect, test } from 'vitest';
import { randomBot } from '../../../kit/bots/bot.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { bardBot, casualBot } from './bard.ts';
import { percentWon, sweep } from './sweep.ts';

test.each(INSTRUMENTS.ids)('1,000 casual runs with the %s all end', (instrument) => {
  expect(sweep(1000, casualBot, { instrument }).filter((end) => !end.ending)).toEqual([]);
});

test('random play wins none of 1,000 runs', () => {
  expect(percentWon(sweep(1000, randomBot))).toBe(0);
});

test('higher levels are harder, and the last can be won', () => {
  const rates = [0, 1, 5].map((level) => percentWon(sweep(300, casualBot, { level })));
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
  expect(percentWon(sweep(40, () => bardBot(), { level: 10 }))).toBeGreaterThan(0);
});
