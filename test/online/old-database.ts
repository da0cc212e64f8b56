// What a server must find in a released database of either kind. test/saves/README.md tells how those were made.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { belongingsOf } from '../saves/holdings.ts';
import { audit } from './barter.ts';
import { PASSWORD, Person } from './server.ts';

export const fixture = (name) => new URL(`../saves/format-1/${name}`, import.meta.url);

export async function expectToOpenWhole({ url, said }, store, holdings) {
  expect([said.includes('new'), (await audit(store)).trades]).toEqual([false, 1]);
  const people = {};
  for (const { name, isGuest, token, heroes } of JSON.parse(readFileSync(fixture(holdings), 'utf8'))) {
    // A guest has only the token. A member's lasts 30 days.
    const person = (people[name] = new Person(url, token));
    person.profile = await (isGuest ? person.connection.profile() : person.connection.signIn(name, PASSWORD));
    expect([person.profile.name, person.profile.characters.length]).toEqual([name, heroes.length]);
    for (const [index, { inTheMail = [], ...had }] of heroes.entries()) {
      await person.join({ character: person.profile.characters[index].id, open: 'private' });
      for (const { item, count } of inTheMail) had.carried[item] = (had.carried[item] ?? 0) + count;
      expect(belongingsOf(person.link.frame)).toEqual(had);
      await person.link.leave();
    }
  }

  const ash = await people.Ash.join();
  await ash.do({ type: 'go', lot: ash.detail.plot.lot });
  await ash.do({ type: 'move', direction: 'north' });
  await ash.do(ash.view.dialog.options.find(({ label }) => label.startsWith('Take Plum')).command);
  expect(ash.count('plum')).toBe(2);
}
