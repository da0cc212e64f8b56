import { expect, test } from 'vitest';
import { Person, startServer, until } from '../../../test/online/server.ts';
import { seatBot } from '../../games/adventure/chapters/seats.ts';

test("over real sockets, two bots finish the City's quest, and keep its reward", async () => {
  const { url } = await startServer();
  const guests = await Promise.all([1, 2].map(async () => (await Person.arrive(url)).join()));
  for (const guest of guests) guest.playAs(seatBot('city', guest.profile.name));
  await until(() => guests.every(({ view }) => view.goal.text === 'Step through a *portal*'), 300);
  for (const guest of guests) {
    await guest.link.leave();
    expect((await guest.join()).count('coin')).toBeGreaterThanOrEqual(120);
  }
});
