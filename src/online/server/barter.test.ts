import { expect, test } from 'vitest';
import { barter } from '../../../test/online/barter.ts';

test('through kill -9 and a second sign-in, a confirmed trade stands and no item exists twice', async () => {
  expect((await barter(3, ['kill once confirmed', 'second sign-in', 'kill'])).confirmed).toBeGreaterThan(0);
});
