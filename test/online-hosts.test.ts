// What a server's host decides: who comes in, who moderates, and what is kept.
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TRADE_DONE } from '../src/games/adventure/chapters/city/rules/trade.ts';
import { Connection } from '../src/online/net/connection.ts';
import { MEASURES } from '../src/online/net/moderation.ts';
import { VERSION, VERSION_HEADER } from '../src/online/net/version.ts';
import { DATABASE_FILE, openExisting } from '../src/online/server/store/open.ts';
import { DAY_MS } from '../src/online/server/store/tables.ts';
import { expectToOpenWhole, fixture } from './online/old-database.ts';
import { PASSWORD, Person, haggle, operate, scratchFolder, startServer, tracesIn, until } from './online/server.ts';
import { glyphbound } from './terminal/command.ts';

async function club(flags = []) {
  const server = await startServer({ flags });
  const run = (...args) => operate(...args, '--data', server.data);
  const teacher = await Person.arrive(server.url, 'Teacher');
  expect((await run('moderator', 'teacher')).status).toBe(0);
  return { ...server, operate: run, teacher, moderate: (action) => teacher.connection.moderate(action) };
}

test('only moderators can moderate', async () => {
  const { url, operate, teacher, moderate } = await club();
  const host = await (await Person.arrive(url, 'Ash')).join({ open: 'private' });
  const guest = await (await Person.arrive(url)).join({ room: host.link.room.id });
  await host.do({ type: 'report', name: guest.profile.name });
  const before = await until(async () => {
    const overview = await teacher.connection.overview();
    return overview.reports.length > 0 && overview;
  });
  const actions = [
    ...MEASURES.map((type) => ({ type, name: guest.profile.name })),
    { type: 'announce', text: 'Obey me.' },
    { type: 'dismiss', report: before.reports[0].id },
  ];
  const expectPowerless = async (connection, fault) => {
    await expect(connection.overview()).rejects.toMatchObject({ fault });
    for (const action of actions) await expect(connection.moderate(action)).rejects.toMatchObject({ fault });
  };
  await expectPowerless(host.connection, 'refused');
  await expectPowerless(guest.connection, 'refused');
  await expectPowerless(new Connection(url), 'signed-out');
  for (const action of actions) expect(await host.try(action)).toBeDefined();
  expect([await teacher.connection.overview(), guest.link.status, guest.notices]).toEqual([before, 'playing', []]);

  expect((await operate('moderator', guest.profile.name)).stderr).toContain('A moderator must register first.');
  await expect(moderate({ type: 'ban', name: 'Teacher' })).rejects.toThrow('Only the operator');
  await operate('moderator', 'Teacher', '--remove');
  await expectPowerless(teacher.connection, 'refused');
});

test('a report carries the lines complained of, no other chat is stored, and each measure acts at once', async () => {
  const { url, data, log, teacher, moderate } = await club();
  const [ash, pest] = [await (await Person.arrive(url, 'Ash')).join(), await (await Person.arrive(url, 'Pest')).join()];
  await ash.do({ type: 'chat', text: 'my own secret' });
  await pest.do({ type: 'chat', text: 'you smell' });
  await pest.do({ type: 'chat', text: 'of plums' });
  await pest.link.leave();
  for (let twice = 0; twice < 2; twice++) await ash.do({ type: 'report', name: 'Pest' });
  await pest.join();
  await pest.do({ type: 'chat', text: 'never reported' });
  const { people, reports } = await moderate({ type: 'announce', text: 'Be\u001b kind.' });
  expect(people.map(({ name, mode }) => `${name} ${mode}`)).toEqual(['Ash city', 'Pest city']);
  expect(reports).toMatchObject([{ reporter: 'Ash', accused: 'Pest', lines: ['you smell', 'of plums'] }]);
  const lines = ['my own secret', 'you smell', 'never reported'];
  expect([await tracesIn({ data }, lines), lines.filter((line) => log().includes(line))]).toEqual([['you smell'], []]);

  await moderate({ type: 'mute', name: 'Pest' });
  expect(await pest.try({ type: 'chat', text: 'Hello!' })).toBe('A moderator has muted you.');
  expect(pest.notices).toEqual([{ type: 'announcement', text: 'Be kind.' }]);
  await pest.join({ mode: 'casual' });
  expect(await pest.try({ type: 'ping', x: 1, y: 1 })).toBe('A moderator has muted you.');
  await moderate({ type: 'unmute', name: 'Pest' });
  await pest.do({ type: 'chat', text: 'Sorry.' });

  await moderate({ type: 'kick', name: 'Pest' });
  expect((await until(() => pest.link.error)).fault).toBe('kicked');
  await expect(pest.join()).rejects.toMatchObject({ fault: 'kicked' });
  await moderate({ type: 'dismiss', report: reports[0].id });
  expect([(await teacher.connection.overview()).reports, await tracesIn({ data }, lines)]).toEqual([[], []]);
});

test("a guest's ban holds, however long it lasts, and lifting it brings the Scout back", async () => {
  const server = await club();
  const { url, data, moderate } = server;
  const [pest, classmate] = [await (await Person.arrive(url)).join(), await Person.arrive(url)];
  await pest.do({ type: 'drop', index: 0 });
  await moderate({ type: 'ban', name: pest.profile.name });
  expect((await until(() => pest.link.error)).fault).toBe('banned');
  for (const attempt of [
    () => pest.join(),
    () => Person.arrive(url),
    () => new Connection(url).register('Pest', PASSWORD),
  ])
    await expect(attempt()).rejects.toMatchObject({ fault: 'banned' });
  await (await classmate.join()).link.leave();

  await server.kill('SIGTERM');
  const { db, time } = await openExisting({ data });
  const longAgo = time(-40 * DAY_MS);
  await db.updateTable('accounts').set({ seen_at: longAgo }).execute();
  await db.updateTable('tokens').set({ expires_at: longAgo }).execute();
  await db.destroy();
  await startServer(server);
  await expect(classmate.join()).rejects.toMatchObject({ fault: 'signed-out' });
  expect((await server.operate('unban', pest.profile.name)).status).toBe(0);
  expect((await pest.join()).detail.parcels).toBe(1);
  await Person.arrive(url);
});

test('a closed server admits nobody without its code, and tells them nothing', async () => {
  const open = await club();
  const member = await (await Person.arrive(open.url, 'Ash')).join({ open: 'private' });
  const [room, [{ id: character }]] = [member.link.room.id, member.profile.characters];
  await open.kill('SIGTERM');
  const flags = ['--join-code', 'Blue Öwl', '--name', 'Room 12', '--greeting', 'Be kind.', '--per-address', '20'];
  const { url, log } = await startServer({ ...open, flags });
  // Even a link that was in play is turned away.
  expect((await until(() => member.link.error)).message).toBe('Room 12 is closed. Its host has the join code.');

  const calls = {
    lobby: [],
    guest: [],
    register: ['Wren', PASSWORD],
    signIn: ['Ash', PASSWORD],
    profile: [],
    addCharacter: ['mage'],
    overview: [],
    erase: [],
    join: [{ character, room }],
  };
  for (const code of ['', 'Blue Owl', '%']) {
    const connection = new Connection(url, member.connection.token, code);
    for (const [call, args] of Object.entries(calls))
      await expect(connection[call](...args), call).rejects.toMatchObject({ fault: 'join-code' });
  }
  member.connection.code = ' blue-öwl';
  expect(await member.connection.lobby()).toMatchObject({ name: 'Room 12', greeting: 'Be kind.' });
  await member.join({ room });
  expect(log()).not.toMatch(/öwl/i);

  const guesses = await Promise.allSettled(
    Array.from({ length: 40 }, (_, at) => new Connection(url, undefined, `${at}`).lobby()),
  );
  expect(guesses.map(({ reason }) => reason.fault)).toContain('too-fast');
});

test('a host can turn off guests, registration and free chat', async () => {
  const open = await startServer();
  const [guest, member] = [await Person.arrive(open.url), await Person.arrive(open.url, 'Ash')];
  await open.kill('SIGTERM');
  const { url } = await startServer({ ...open, flags: ['--no-guests', '--no-registration', '--no-chat'] });
  expect(await member.connection.lobby()).toMatchObject({
    takesGuests: false,
    takesRegistrations: false,
    hasChat: false,
  });
  for (const attempt of [() => new Connection(url).guest(), () => guest.join()])
    await expect(attempt()).rejects.toThrow('takes no guests');
  for (const { connection } of [guest, new Person(url)])
    await expect(connection.register('Wren', PASSWORD)).rejects.toThrow('takes no new accounts');
  await member.join();
  expect(await member.try({ type: 'chat', text: 'Hello! you' })).toBe('This server has only the set phrases.');
  await member.do({ type: 'chat', text: 'Hello!' });
  expect(member.chat.map(({ text }) => text)).toEqual(['Hello!']);
});

test.each(['its player', 'the operator'])(
  'an account that %s erases in play leaves nothing behind, and its friends play on',
  async (who) => {
    const { url, data, operate, kill, log } = await club();
    const name = 'Quillon Vex';
    const [gone, wren] = [await Person.arrive(url, name), await Person.arrive(url, 'Wren')];
    await gone.join({ mode: 'casual', open: 'private' });
    const alone = gone.link.room.id;
    await gone.join({ mode: 'casual', open: 'private' });
    const shared = gone.link.room.id;
    await wren.join({ room: shared });
    for (const person of [gone, wren]) await person.join();
    await wren.do(await haggle(gone, wren, { stacks: [{ index: 0, count: 2 }] }));
    await until(() => wren.timesTold(TRADE_DONE));
    await gone.do({ type: 'go', lot: gone.detail.plot.lot });
    await gone.do({ type: 'build', piece: 'fence', x: gone.detail.plot.x, y: gone.detail.plot.y });
    await gone.do({ type: 'chat', text: 'words of mine' });
    await wren.do({ type: 'report', name });
    await gone.do({ type: 'report', name: 'Wren' });
    await wren.do({ type: 'mute', name, on: true });
    await gone.do({ type: 'mute', name: 'Wren', on: true });

    const { db } = await openExisting({ data });
    const { id, password } = await db.selectFrom('accounts').selectAll().where('name', '=', name).executeTakeFirst();
    const character = gone.profile.characters[0].id;
    await db
      .insertInto('mail')
      .values({ id: 'old', character, stacks: Buffer.from([0x90]), sent_at: Date.now() })
      .execute();
    await db.destroy();
    const traces = [name, 'quillonvex', id, password, character, alone, 'words of mine'];
    await until(async () => (await tracesIn({ data }, traces)).length === traces.length);

    if (who === 'the operator') expect((await operate('erase', name)).stdout).toBe('Erased.\n');
    else {
      await expect(gone.connection.erase('not the password')).rejects.toThrow('That is not your password.');
      await gone.connection.erase(PASSWORD);
    }
    expect([(await until(() => gone.link.error)).fault, await tracesIn({ data }, traces)]).toEqual(['signed-out', []]);
    await until(() => !wren.detail.owners.includes(name));
    expect([wren.link.lostSeat, wren.count('apple')]).toEqual([undefined, 5]);
    await wren.join({ room: shared });
    expect([await kill('SIGTERM'), log().includes('"level":50')]).toEqual([0, false]);
    const bytes = readFileSync(join(data, DATABASE_FILE));
    expect(traces.filter((trace) => bytes.includes(trace))).toEqual([]);
  },
);

test('the operator lists and renames accounts, and a mute follows its name', async () => {
  const { url, operate } = await club();
  const [rude, ash] = [
    await (await Person.arrive(url, 'Rude Word')).join(),
    await (await Person.arrive(url, 'Ash')).join(),
  ];
  await ash.do({ type: 'mute', name: 'Rude Word', on: true });
  await ash.link.leave();
  expect((await operate('rename', 'Rude Word', 'a-s-h')).stderr).toBe(
    'glyphbound: The name "a-s-h" is taken, by "Ash".\n',
  );
  expect((await operate('rename', 'Nobody', 'Robin')).stderr).toContain('No account is named');
  expect((await operate('rename', 'Rude Word', 'Robin')).status).toBe(0);
  await until(() => rude.link.status === 'playing' && rude.view.hero.name === 'Robin');
  expect(JSON.parse((await operate('accounts', '--json')).stdout)).toMatchObject([
    { name: 'Ash', isOnline: false, characters: 1 },
    { name: 'Robin', isOnline: true, isGuest: false },
    { name: 'Teacher', isModerator: true },
  ]);
  expect((await operate('accounts')).stdout).toMatch(/^Teacher +1 +\d{4}-\d\d-\d\d +moderator$/m);
  expect((await ash.join()).link.frame.muted).toEqual(['Robin']);
});

test('the database is backed up before it is migrated and once a day, and a few of each are kept', async () => {
  const data = scratchFolder();
  const folder = join(data, 'backups');
  copyFileSync(fixture('server.db'), join(data, DATABASE_FILE));
  mkdirSync(folder);
  const olds = ['daily-2001-01-01.db', 'daily-2001-01-02.db', 'daily-2001-01-03.db.abc.partial', 'daily-mine.db'];
  for (const name of olds) writeFileSync(join(folder, name), '');
  const server = await startServer({ data, flags: ['--backups', '2'] });
  await until(() => server.log().includes('backed up'));
  const [kept, daily, own, upgrade, ...more] = readdirSync(folder).sort();
  expect([kept, own, upgrade.slice(0, 8), more]).toEqual(['daily-2001-01-02.db', 'daily-mine.db', 'upgrade-', []]);

  for (const [name, isOld] of [
    [upgrade, true],
    [daily, false],
  ]) {
    const restored = scratchFolder();
    copyFileSync(join(folder, name), join(restored, DATABASE_FILE));
    expect(glyphbound(['accounts', '--data', restored]).stderr.includes('an older Glyphbound')).toBe(isOld);
    await expectToOpenWhole(
      await startServer({ data: restored, flags: ['--backups', '0'] }),
      { data: restored },
      'server.json',
    );
    expect(existsSync(join(restored, 'backups'))).toBe(false);
  }
});

test('a database that cannot be backed up is not migrated', () => {
  const data = scratchFolder();
  copyFileSync(fixture('server.db'), join(data, DATABASE_FILE));
  writeFileSync(join(data, 'backups'), 'not a folder');
  expect(glyphbound(['serve', '--port', '0', '--data', data]).stderr).toContain('the backup before that has failed');
  expect(glyphbound(['accounts', '--data', data]).stderr).toContain('an older Glyphbound has written it');
});

test('a page on the server’s own machine is told the address for friends, and no other page is', async () => {
  const { url, said } = await startServer({ flags: ['--public-address', 'club.example:4370'] });
  expect(said).toContain('Friends can open http://club.example:4370\n');
  expect((await new Connection(url).lobby()).site).toBe('http://club.example:4370');
  const headers = { [VERSION_HEADER]: VERSION, 'X-Forwarded-For': '203.0.113.9' };
  expect(await (await fetch(`${url}/api/lobby`, { headers })).json()).toMatchObject({ hasChat: true });
  expect(await (await fetch(`${url}/api/lobby`, { headers })).json()).not.toHaveProperty('site');
});
