import { expect, test } from 'vitest';
import { Person, startServer, until } from '../../../test/online/server.ts';
import { seatBot } from '../../games/adventure/chapters/seats.ts';

test.concurrent.for(['free-for-all', 'tribes'])('over real sockets, bots play %s to its end', async (mode) => {
  const { url } = await startServer();
  const guests = [await (await Person.arrive(url)).join({ mode })];
  while (guests.length < 3) guests.push(await (await Person.arrive(url)).join({ mode }));
  for (let bots = 0; bots < 3; bots++) await guests[0].do({ type: 'add-bot' });
  await guests[0].do({ type: 'start' });
  for (const guest of guests) guest.playAs(seatBot(mode, guest.profile.name));
  await until(() => guests.every(({ view }) => view.mode.ending), 17 * 60);

  expect(guests[0].view.mode.ending.winners).toHaveLength(mode === 'tribes' ? 2 : 1);
  expect(guests.flatMap(({ view }) => view.mode.prizes)).not.toEqual([]);
  const purse = (await (await Person.arrive(url)).join()).count('coin');
  for (const guest of guests) {
    const { prizes } = guest.view.mode;
    const coins = prizes.reduce((sum, { item, count }) => sum + (item === 'coin' ? count : 0), 0);
    for (let visit = 0; visit < 2; visit++) {
      await guest.link.leave();
      expect((await guest.join()).count('coin')).toBe(purse + coins);
    }
  }
});
