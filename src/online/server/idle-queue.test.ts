import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { IdleQueue } from './idle-queue.ts';

test('each turn of the event loop runs one job, in order, however often it was asked for', async () => {
  const [idle, done] = [new IdleQueue(), []];
  const [a, b, c] = [...'abc'].map((name) => () => done.push(name));
  for (const job of [a, b, a, c, b]) idle.add(job);
  const turns = [done.join('')];
  for (let turn = 0; turn < 5; turn++) {
    await nextTurn();
    turns.push(done.join(''));
    if (turn === 0) idle.add(a);
  }
  expect(turns).toEqual(['', 'a', 'ab', 'abc', 'abca', 'abca']);
});
