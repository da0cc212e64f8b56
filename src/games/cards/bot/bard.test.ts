import { expect, test } from 'vitest';
import { randomBot } from '../../../kit/bots/bot.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { bardBot } from './bard.ts';
import { BUILDS, percentWon, sweep } from './sweep.ts';

test.each(INSTRUMENTS.ids)('the best bot wins most runs with the %s', (instrument) => {
  expect(percentWon(sweep(12, () => bardBot(), { instrument }))).toBeGreaterThan(50);
});

test('the random bot loses every run', () => {
  expect(new Set(sweep(50, randomBot).map((end) => end.phase))).toEqual(new Set(['lost']));
});

test.each(Object.entries(BUILDS))('a deck built for %s can win', (_name, taste) => {
  expect(percentWon(sweep(15, () => bardBot(taste)))).toBeGreaterThan(0);
});
