import { expect, test } from 'vitest';
import { randomBot } from '../../../kit/bots/bot.ts';
import { CARDS } from '../content/cards.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { UPGRADES } from '../content/upgrades.ts';
import { cards } from '../rules/game.ts';
import { bardBot, casualBot, mindlessBot } from './bard.ts';
import { BUILDS } from './builds.ts';
import { withAPlan } from './drafting.ts';
import { percentWon, sweep } from './sweep.ts';

test.each(INSTRUMENTS.ids)(
  'the best bot wins most runs with the %s',
  (instrument) => {
    expect(percentWon(sweep(5, () => bardBot(), { instrument }))).toBeGreaterThan(50);
  },
  60_000,
);

test('the casual bot wins some runs, and the mindless and random ones none', () => {
  const [casual, ...others] = [casualBot, mindlessBot, randomBot].map((makeBot) => percentWon(sweep(30, makeBot)));
  expect([casual > 0, casual < 60, ...others]).toEqual([true, true, 0, 0]);
}, 60_000);

test('the best bot values a musician by the band that it would join', () => {
  const view = cards.view({ ...cards.create({ seed: 'plan' }), floor: 6 });
  const worthBeside = (id) => withAPlan({ ...view, band: [{ id, tally: 0 }] }).musician('owl');
  expect(worthBeside('mime')).toBeGreaterThan(worthBeside('cat'));
});

test('each build names things that its instrument can get, and shares none', () => {
  const builds = Object.values(BUILDS);
  const named = builds.flatMap(({ cards, favours }) => [...cards, ...favours]);
  expect(new Set(named).size).toBe(named.length);
  for (const { cards, favours, instrument } of builds) {
    expect(cards.filter((id) => (CARDS.get(id).instrument ?? instrument) !== instrument)).toEqual([]);
    expect(favours.filter((id) => !MUSICIANS.has(id) && !UPGRADES.has(id))).toEqual([]);
  }
});
