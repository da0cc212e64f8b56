import { expect, test } from 'vitest';
import { Person, startServer, until } from '../../../test/online/server.ts';
import { seatBot } from '../../games/adventure/chapters/seats.ts';

test('over real sockets, a guest and a bot set out in Groups, and reach its first fight', async () => {
  const { url } = await startServer();
  const guest = await (await Person.arrive(url)).join({ mode: 'groups', open: 'private' });
  expect(await guest.try({ type: 'start' })).toMatch(/at least 2/);
  await guest.do({ type: 'add-bot' });
  await guest.do({ type: 'start' });
  guest.playAs(seatBot('groups', 'guest'));
  await until(() => guest.view.floor.isShut);
  expect([guest.view.goal.text, guest.detail.levels]).toEqual([expect.stringMatching(/^\*Foes\* left/), 5]);
});
