import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Connection } from '../src/net/connection.ts';
import { DATABASE_FILE } from '../src/server/store/open.ts';
import { audit } from './barter.ts';
import { glyphbound } from './command.ts';
import { PASSWORD, Person, scratchFolder, startServer, until } from './server.ts';

/** A real database of format 1, in which Ash has traded with Wren, built a wall and a chest, and dropped a thing. */
function firstFormat() {
  const data = scratchFolder();
  copyFileSync(new URL('saves/server-1.db', import.meta.url), join(data, DATABASE_FILE));
  return data;
}

async function signIn(url, name, password = PASSWORD) {
  const person = new Person(url);
  person.profile = await person.connection.signIn(name, password);
  return person.join();
}

test('a database of format 1 opens whole, and its operator bans, resets and backs up while it is served', async () => {
  const { url, data, kill } = await startServer({ data: firstFormat() });
  const operate = (...args) => glyphbound([...args, '--data', data]);
  const [ash, wren] = [await signIn(url, 'Ash'), await signIn(url, 'Wren')];
  expect(ash.profile.characters.map((character) => character.class)).toEqual(['scout', 'mage']);
  expect([ash.count('coin'), ash.detail.parcels, ash.link.frame.muted, wren.count('apple')]).toEqual([
    13,
    1,
    ['Wren'],
    5,
  ]);
  await ash.do({ type: 'go', lot: ash.detail.plot.lot });
  await ash.do({ type: 'move', direction: 'north' });
  expect(ash.view.dialog.options.map(({ label }) => label)).toContain('Take Apple');
  const { goods } = await audit({ data });

  const copy = scratchFolder();
  expect(operate('backup', join(copy, DATABASE_FILE)).status).toBe(0);
  expect(operate('ban', 'wren').status).toBe(0);
  const password = operate('reset-password', 'Ash').stdout.trim();
  await until(() => ash.link.error && wren.link.error);
  expect([ash.link.error.fault, wren.link.error.fault]).toEqual(['signed-out', 'banned']);
  await expect(wren.join()).rejects.toMatchObject({ fault: 'banned' });
  await expect(ash.join()).rejects.toMatchObject({ fault: 'signed-out' });
  expect((await audit({ data: copy })).goods).toEqual(goods);

  // What was done a moment before SIGTERM is stored.
  const back = await signIn(url, 'Ash', password);
  await back.do({ type: 'go', lot: back.detail.plot.lot });
  await back.do({ type: 'build', piece: 'fence', x: back.detail.plot.x, y: back.detail.plot.y });
  expect(await kill('SIGTERM')).toBe(0);
  const stored = readFileSync(join(data, DATABASE_FILE));
  expect(['fence', password, back.connection.token].map((text) => stored.includes(text))).toEqual([true, false, false]);
  await expect(new Connection(url).lobby()).rejects.toMatchObject({ fault: 'unreachable' });
});

test('a file that is no database is named in one line, and left as it is', () => {
  const data = scratchFolder();
  writeFileSync(join(data, DATABASE_FILE), 'Dear diary, '.repeat(20));
  const { status, stderr } = glyphbound(['serve', '--port', '0', '--data', data]);
  expect([status, stderr]).toEqual([1, `glyphbound: Cannot open the database in ${data}: file is not a database.\n`]);
  expect(readFileSync(join(data, DATABASE_FILE), 'utf8')).toBe('Dear diary, '.repeat(20));
});
