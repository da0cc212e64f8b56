import { copyFileSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { pack, unpack } from '../src/core/pack.ts';
import { Connection } from '../src/online/net/connection.ts';
import { DATABASE_FILE, openExisting } from '../src/online/server/store/open.ts';
import { audit } from './online/barter.ts';
import { expectToOpenWhole, fixture } from './online/old-database.ts';
import { PASSWORD, Person, scratchFolder, startServer, until } from './online/server.ts';
import { glyphbound } from './terminal/command.ts';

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

test('the embedded database of format 1 opens whole', async () => {
  const data = scratchFolder();
  copyFileSync(fixture('server.db'), join(data, DATABASE_FILE));
  await expectToOpenWhole(await startServer({ data }), { data }, 'server.json');
});

test('a checkpoint of format 1 begins a new adventure in its world, which is then stored', async () => {
  const data = firstFormat();
  // No character of the fixtures had got that far, so one is given the deed as that release wrote it.
  const { db } = await openExisting({ data }, { anyFormat: true });
  const mage = await db.selectFrom('characters').selectAll().where('class', '=', 'mage').executeTakeFirst();
  const character = unpack(mage.data);
  character.past.deeds['casual:level'] = 9;
  await db
    .updateTable('characters')
    .set({ data: pack(character) })
    .where('id', '=', mage.id)
    .execute();
  await db.destroy();

  const ash = await signIn((await startServer({ data })).url, 'Ash');
  await ash.join({ character: mage.id, mode: 'casual' });
  await until(() => ash.view.zone.id === 'ocean');
  await ash.link.leave();
  expect((await ash.connection.profile()).adventures).toMatchObject([
    { character: mage.id, place: 'Ocean', level: 10 },
  ]);
});

test('an operator bans, resets and backs up while the database is served', async () => {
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
  expect([status, stderr]).toEqual([
    1,
    `glyphbound: Cannot open the database in ${data}: file is not a database. Restore a backup.\n`,
  ]);
  expect(readFileSync(join(data, DATABASE_FILE), 'utf8')).toBe('Dear diary, '.repeat(20));
});

async function migrationsOf(data) {
  const { db } = await openExisting({ data }, { anyFormat: true });
  const { rows } = await sql`select name from kysely_migration`.execute(db).finally(() => db.destroy());
  return rows.map(({ name }) => name);
}

test('a backup copies the format that is there, and no command migrates a database under an older server', async () => {
  const [data, copy] = [firstFormat(), scratchFolder()];
  expect(glyphbound(['backup', join(copy, DATABASE_FILE), '--data', data]).status).toBe(0);
  expect(readdirSync(copy)).toEqual([DATABASE_FILE]);
  if (process.platform !== 'win32') expect(statSync(join(copy, DATABASE_FILE)).mode & 0o777).toBe(0o600);
  expect(glyphbound(['ban', 'Wren', '--data', data]).stderr).toContain('an older Glyphbound has written it');
  expect([await migrationsOf(data), await migrationsOf(copy)]).toEqual([['0001-first'], ['0001-first']]);

  const { db } = await openExisting({ data }, { anyFormat: true });
  await sql`insert into kysely_migration values ('9999-future', '2999-01-01')`.execute(db).finally(() => db.destroy());
  const newer = scratchFolder();
  expect(glyphbound(['backup', join(newer, DATABASE_FILE), '--data', data]).status).toBe(0);
  expect(await migrationsOf(newer)).toEqual(['0001-first', '9999-future']);
});

test('an empty file is no database to back up, and a folder that is missing is named', () => {
  const [data, copy] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(data, DATABASE_FILE), '');
  expect(glyphbound(['backup', join(copy, 'a.db'), '--data', data]).stderr).toContain('there is none');
  expect(glyphbound(['backup', join(copy, 'no', 'a.db'), '--data', firstFormat()]).stderr).toContain('no such folder');
  expect(readdirSync(copy)).toEqual([]);
});
