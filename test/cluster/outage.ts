// What must be true of health while a service is away, and once it is back.
import { expect } from 'vitest';
import { Person, healthOf, until } from '../online/server.ts';
import { givenUp } from './relay.ts';

/** Health fails at every asking, until the server has hung up on the broken connection. */
export async function expectOutage(server, line) {
  const deadline = givenUp(line);
  do expect(await healthOf(server)).toBe(503);
  while (!line.isAbandoned && (await Promise.race([deadline, true])));
}

/** The first 200 is the truth: a newcomer joins at the first try, and what they do is stored. */
export async function expectRecovery(server) {
  await until(async () => (await healthOf(server)) === 200);
  const guest = await (await Person.arrive(server.url)).join({ open: 'private' });
  await guest.do({ type: 'drop', index: 0 });
  await guest.link.leave();
  await guest.join({ open: 'private' });
  expect([guest.count('apple'), guest.detail.parcels]).toEqual([0, 1]);
  await guest.link.leave();
}

export function expectOnlyJson({ log }) {
  expect(
    log()
      .trim()
      .split('\n')
      .filter((line) => !line.startsWith('{"level"')),
  ).toEqual([]);
}
