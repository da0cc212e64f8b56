import { expect, test } from 'vitest';
import { barter } from '../../../test/online/barter.ts';

test('through 100 rounds of trades, drops, chests and mishaps, every confirmed trade stands and no item exists twice', async () => {
  const tally = await barter(100);
  console.log(tally);
  // The mishaps must have come both before and after trades were made.
  for (const count of [tally.confirmed, tally.undone, tally.chests, tally.drops]) expect(count).toBeGreaterThan(5);
});
