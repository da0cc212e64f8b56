// What befalls a server on one machine: a closed terminal, a second start, a wrong clock, a full or damaged disk.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  copyFileSync,
  existsSync,
  openSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { DATABASE_FILE, openExisting } from '../src/online/server/store/open.ts';
import { DAY_MS } from '../src/online/server/store/tables.ts';
import { Person, atEnd, healthOf, jumpClock, scratchFolder, startServer, until } from './online/server.ts';
import { COMMAND, glyphbound } from './terminal/command.ts';

const HOUR_MS = 3600_000;
const inCity = async ({ url }, name?) => (await Person.arrive(url, name)).join();
const DROP_APPLES = { type: 'drop', index: 0 };

async function query(data, text) {
  const { db } = await openExisting({ data }, { anyFormat: true });
  return (
    await sql
      .raw(text)
      .execute(db)
      .finally(() => db.destroy())
  ).rows;
}

describe('starting and stopping', () => {
  test('its first words are its address, and then that its database is new', async () => {
    const [data, output] = [scratchFolder(), join(scratchFolder(), 'output')];
    const file = openSync(output, 'a');
    const flags = ['--port', '0', '--metrics-port', '0', '--log-level', 'debug', '--data', data];
    const child = spawn(process.execPath, [...COMMAND, 'serve', ...flags], { stdio: ['ignore', file, file] });
    const closed = once(child, 'close');
    closeSync(file);
    atEnd(() => (child.kill('SIGKILL'), closed));
    const read = () => readFileSync(output, 'utf8');
    await until(() => read().includes('"ready"') && read().includes('is ready'));
    expect(read().split('\n').slice(0, 2)).toEqual([
      expect.stringMatching(/^Glyphbound is ready at http:/),
      `It has made a new, empty database in ${data}.`,
    ]);
    child.kill('SIGKILL');
    await closed;
    expect((await startServer({ data })).said).not.toContain('new');
  });

  const ways = process.platform === 'win32' ? ['a message'] : ['a message', 'SIGHUP', 'SIGINT'];
  test.each(ways)('%s stores everything, in the one file', async (way) => {
    const server = await startServer();
    const guest = await inCity(server);
    await guest.do(DROP_APPLES);
    if (way === 'a message') server.child.send('shutdown');
    else server.child.kill(way);
    expect(await server.exited).toBe(0);
    const data = scratchFolder();
    copyFileSync(join(server.data, DATABASE_FILE), join(data, DATABASE_FILE));
    const back = await guest.again((await startServer({ data })).url).join();
    expect([back.count('apple'), back.detail.parcels]).toEqual([0, 1]);
  });

  test('the main file of a running server soon holds all that is stored', async () => {
    const server = await startServer();
    await Person.arrive(server.url, 'Youngest');
    await until(() => readFileSync(join(server.data, DATABASE_FILE)).includes('Youngest'));
  });

  test('a second server on the same folder is refused, and a crashed one blocks nothing', async () => {
    const first = await startServer();
    const guest = await inCity(first);
    const { status, stderr } = glyphbound(['serve', '--port', '0', '--data', first.data]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(`in ${first.data}: another server is using it.`)]);
    expect(await query(first.data, 'select room from accounts')).toEqual([{ room: guest.link.instance }]);
    await first.kill();
    await guest.again((await startServer({ data: first.data })).url).join();
  });

  test.runIf(existsSync('/dev/full'))('play goes on when the log cannot be written', async () => {
    const stderr = openSync('/dev/full', 'w');
    const server = await startServer({ stderr });
    closeSync(stderr);
    await (await inCity(server)).do(DROP_APPLES);
    expect([await healthOf(server), await server.kill('SIGTERM')]).toEqual([200, 0]);
  });

  test.each([
    [[], 1],
    [['--trust-proxy', '1'], 0],
  ])('behind a proxy, with the flags %j, the host gets %i warnings', async (flags, count) => {
    const server = await startServer({ flags });
    for (const path of ['/', '/api/lobby'])
      await fetch(server.url + path, { headers: { 'X-Forwarded-For': '10.0.0.5' } });
    await server.kill('SIGTERM');
    expect(server.log().split('--trust-proxy 1').length - 1).toBe(count);
  });
});

describe('a wrong clock', () => {
  test.each([40, -40])('a start with the clock %i days out signs nobody out for good', async (days) => {
    let server = await startServer();
    const { data } = server;
    const people = [
      await Person.arrive(server.url),
      await Person.arrive(server.url, 'Ash'),
      await Person.arrive(server.url),
    ];
    const restart = async (jump) => {
      await server.kill('SIGTERM');
      await jumpClock({ data }, jump);
      server = await startServer({ data });
    };
    await restart(days * DAY_MS);
    // The page forgets a token that is refused, and a guest has no other way in.
    expect((await people[2].again(server.url).connection.profile()).name).toBe(people[2].profile.name);
    people.push(await Person.arrive(server.url));
    await restart(-days * DAY_MS);
    for (const person of people) expect(await person.again(server.url).connection.profile()).toEqual(person.profile);
  });

  test('the first start of this version, 40 days ahead, deletes nothing of format 1', async () => {
    const data = scratchFolder();
    copyFileSync(new URL('saves/server-1.db', import.meta.url), join(data, DATABASE_FILE));
    const [{ seen }] = await query(data, 'select max(seen_at) as seen from accounts');
    await jumpClock({ data }, seen - Date.now() + 40 * DAY_MS);
    const census = () =>
      Promise.all(['accounts', 'tokens', 'pledges'].map((table) => query(data, `select count(*) as n from ${table}`)));
    const before = await census();
    await (await startServer({ data })).kill('SIGTERM');
    expect([await census(), before.flat().every(({ n }) => n > 0)]).toEqual([before, true]);
  });

  test.each([1, -1])('after a jump of %i hour, a player who changes rooms moves alone', async (hours) => {
    const server = await startServer();
    const [mover, stayer] = [await inCity(server), await inCity(server)];
    const { instance } = stayer.link;
    const other = await (await Person.arrive(server.url)).join({ open: 'private' });
    await mover.do(DROP_APPLES);
    await jumpClock({ data: server.data }, hours * HOUR_MS);
    const moved = await mover.again().join({ room: other.link.room.id });
    await stayer.link.leave();
    expect([moved.count('apple'), stayer.link.instance, mover.link.error?.fault]).toEqual([0, instance, 'replaced']);
    expect(server.log()).not.toContain('the room has stopped');
  });
});

/** A small disk of its own, where this user may mount one. */
function smallDisk() {
  const folder = scratchFolder();
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=8m', 'tmpfs', folder]).status !== 0) return undefined;
  atEnd(() => spawnSync('umount', ['--lazy', folder]));
  const ballast = join(folder, 'ballast');
  const fill = () => expect(() => writeFileSync(ballast, Buffer.alloc(9 << 20))).toThrow('ENOSPC');
  return { folder, fill, empty: () => rmSync(ballast) };
}

/** Elsewhere on Linux, a limit on the size of the server's files stands in for it. */
function limitedFiles() {
  const limit = (server, size) =>
    expect(spawnSync('prlimit', ['--pid', server.child.pid, `--fsize=${size}:`]).status).toBe(0);
  return { folder: scratchFolder(), fill: (server) => limit(server, 0), empty: (server) => limit(server, 'unlimited') };
}

describe.runIf(process.platform === 'linux')('a full disk', () => {
  /** The database's log has some room in it still, which must be used up first. */
  async function startAndFill(disk = smallDisk() ?? limitedFiles()) {
    const server = await startServer({ data: disk.folder, flags: ['--per-address', '10000'] });
    const guest = await inCity(server);
    disk.fill(server);
    const refusal = await until(() =>
      Person.arrive(server.url).then(
        () => undefined,
        (error) => error,
      ),
    );
    expect(refusal.message).toContain("The server's storage has failed");
    expect(await healthOf(server)).toBe(503);
    return { disk, server, guest };
  }

  test('health fails and the log names the folder; once there is room, play goes on with nothing lost', async () => {
    const { disk, server, guest } = await startAndFill();
    await guest.do(DROP_APPLES);
    expect(server.log()).toContain(`Storage has failed in ${disk.folder}: `);
    disk.empty(server);
    await until(async () => (await healthOf(server)) === 200);
    const back = await guest.again().join({ open: 'private' });
    expect([back.count('apple'), await server.kill('SIGTERM')]).toEqual([0, 0]);
  });

  test('stopping fails, and says why', async () => {
    // A full disk may leave the log just room for a last small commit, where a limit on files leaves none.
    const { disk, server, guest } = await startAndFill(limitedFiles());
    await guest.do(DROP_APPLES);
    expect(await server.kill('SIGTERM')).toBe(1);
    expect(server.log().trim().split('\n').at(-1)).toContain(`glyphbound: Storage has failed in ${disk.folder}: `);
  });

  test('a backup that does not fit leaves no file, and can be tried again', () => {
    const [data, disk] = [scratchFolder(), smallDisk()];
    copyFileSync(new URL('saves/server-1.db', import.meta.url), join(data, DATABASE_FILE));
    const folder = disk?.folder ?? scratchFolder();
    const args = ['backup', join(folder, 'friday.db'), '--data', data];
    disk?.fill();
    const launcher = ['--fsize=' + (disk ? 'unlimited' : 40_000), process.execPath, ...COMMAND];
    const { status, stderr } = spawnSync('prlimit', [...launcher, ...args], { encoding: 'utf8' });
    disk?.empty();
    expect([status, readdirSync(folder)]).toEqual([1, []]);
    expect(stderr).toMatch(/^glyphbound: Cannot back up .* to .*friday.db: .*disk/);
    expect([glyphbound(args).status, readdirSync(folder)]).toEqual([0, ['friday.db']]);
  });
});

test('with a damaged page, health fails, stopping fails, and neither a start nor a backup hides it', async () => {
  const server = await startServer();
  const { data } = server;
  const guest = await Person.arrive(server.url);
  // Closing another connection empties the log, so that the server next reads the main file.
  const [{ rootpage }] = await query(data, "select rootpage from sqlite_master where name = 'characters'");
  const file = openSync(join(data, DATABASE_FILE), 'r+');
  writeSync(file, Buffer.alloc(4096, 'damage'), 0, 4096, (rootpage - 1) * 4096);
  closeSync(file);
  await query(data, 'update accounts set seen_at = seen_at + 1');

  expect(await healthOf(server)).toBe(503);
  await expect(guest.join()).rejects.toThrow("The server's storage has failed");
  expect(await server.kill('SIGTERM')).toBe(1);
  expect(server.log()).toContain(`glyphbound: Storage has failed in ${data}: database disk image is malformed.`);
  const start = glyphbound(['serve', '--port', '0', '--data', data]);
  expect([start.status, start.stderr]).toEqual([
    1,
    expect.stringMatching(/Cannot open the database in .* Restore a backup/),
  ]);
  const copies = scratchFolder();
  expect([glyphbound(['backup', join(copies, 'a.db'), '--data', data]).status, readdirSync(copies)]).toEqual([1, []]);
});
