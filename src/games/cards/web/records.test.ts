import { expect, test } from 'vitest';
import { casualBot } from '../bot/bard.ts';
import { playRun } from '../bot/sweep.ts';
import { FEATS } from '../content/feats.ts';
import { dailyPlan } from '../rules/start.ts';
import { SONGBOOK, featsLeft, findsOf, firstTryOf, hasBegunDaily, withDailyBegun, withRun } from './records.ts';

const DAY = dailyPlan('daily-2027-01-01');
const endOf = (options) => playRun(options, casualBot('records'));

test('the daily run that counts is the first one begun as the day sets it', () => {
  const easy = withRun(SONGBOOK.initial, 'easy', endOf({ ...DAY, level: 0 }), 1);
  expect(hasBegunDaily(easy, DAY.seed)).toBe(false);
  const bothBegun = withDailyBegun(withDailyBegun(easy, DAY.seed, 2), DAY.seed, 3);
  const secondEnded = withRun(bothBegun, 'second', endOf(DAY), 3);
  expect([hasBegunDaily(secondEnded, DAY.seed), firstTryOf(secondEnded, DAY.seed)]).toEqual([true, undefined]);
  expect(firstTryOf(withRun(secondEnded, 'first', endOf(DAY), 2), DAY.seed).id).toBe('first');
});

test('the first try counts though a later one was played just like it', () => {
  const begun = withDailyBegun(SONGBOOK.initial, DAY.seed, 2);
  for (const slots of [
    [2, 3],
    [3, 2],
  ]) {
    const book = slots.reduce((book, slot) => withRun(book, 'twin', endOf(DAY), slot), begun);
    expect([book.runs.length, firstTryOf(book, DAY.seed)?.id]).toEqual([1, 'twin']);
  }
});

test('a run of format 1 counts towards feats and finds', () => {
  const bar = [1, 2, 3].map((note) => ({ note, voice: 'attack' }));
  const old = {
    id: 'old',
    endedAt: 1,
    ...DAY,
    augment: null,
    won: true,
    floor: 15,
    foe: 'hush',
    trophy: 'anthem',
    song: [Array(15).fill(bar)],
  };
  const book = SONGBOOK.schema.parse({ ...SONGBOOK.initial, runs: [old] });
  expect(featsLeft([])).toEqual(FEATS.ids);
  expect(featsLeft(book.runs)).toEqual(['dive', 'cave', 'solo', 'band', 'loud']);
  expect([[...findsOf(book)], firstTryOf(book, DAY.seed).id]).toEqual([['foe:hush', 'card:anthem'], 'old']);
});

test('a finished run adds what it met to the finds', () => {
  const end = endOf({ seed: 'finds', level: 0 });
  const met = [
    ...end.band.map(({ id }) => `musician:${id}`),
    ...end.deck.map(({ kind }) => `card:${kind}`),
    `foe:${end.foes[0]}`,
  ];
  expect([...findsOf(withRun(SONGBOOK.initial, 'run', end))]).toEqual(expect.arrayContaining(met));
});
