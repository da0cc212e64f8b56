import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Slack } from './slack.ts';

test('each turn of the event loop runs one job, in order, however often it was asked for', async () => {
  const [slack, done] = [new Slack(), []];
  const [a, b, c] = [...'abc'].map((name) => () => done.push(name));
  for (const job of [a, b, a, c, b]) slack.ask(job);
  const turns = [done.join('')];
  for (let turn = 0; turn < 5; turn++) {
    await nextTurn();
    turns.push(done.join(''));
    if (turn === 0) slack.ask(a);
  }
  expect(turns).toEqual(['', 'a', 'ab', 'abc', 'abca', 'abca']);
});
