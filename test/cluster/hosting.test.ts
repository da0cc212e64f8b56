// The setups that docs/hosting.md describes, and those that the server refuses.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { Connection } from '../../src/online/net/connection.ts';
import { VERSION, VERSION_HEADER } from '../../src/online/net/version.ts';
import { openStore } from '../../src/online/server/store/open.ts';
import { expectToOpenWhole, fixture } from '../online/old-database.ts';
import { PASSWORD, Person, healthOf, jumpClock, scratchFolder, startServer, until } from '../online/server.ts';
import { ROOT } from '../terminal/command.ts';
import { freePort, startCaddy, startPostgres, startRedis } from './backends.ts';
import { expectRecovery } from './outage.ts';
import { Relay } from './relay.ts';

const { url: redis } = await startRedis();
const postgres = await startPostgres();
const manual = readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8');
const [TLS_RECIPE, CLUSTER_RECIPE] = manual.match(/play\.example\.org \{[^]*?\n {4}\}/g);
const IN_USE = 'another server is using it. Servers can share a database only if all are given --redis';

test('a server without Redis shares its database with no other, and a crashed one blocks nothing', async () => {
  const alone = ['--database', postgres.create('claims')];
  const together = [...alone, '--redis', redis];
  const first = await startServer({ flags: alone });
  const guest = await (await Person.arrive(first.url)).join();
  await Promise.all([alone, together].map((flags) => expect(startServer({ flags })).rejects.toThrow(IN_USE)));
  await guest.link.leave();
  expect(first.log()).not.toContain('"level":50');
  await first.kill();
  const member = await startServer({ flags: together });
  await expect(startServer({ flags: alone })).rejects.toThrow(IN_USE);
  expect(await member.kill('SIGTERM')).toBe(0);
});

test('a server whose machine has gone silent is replaced, and ends if it comes back', async () => {
  const database = postgres.create('silent');
  const relay = await Relay.to(postgres);
  const lost = await startServer({ flags: ['--database', relay.carry(database)] });
  relay.stall();
  const next = await startServer({ flags: ['--database', database] });
  await relay.mend();
  expect([await lost.exited, await healthOf(next)]).toEqual([1, 200]);
  expect(lost.log()).toContain("The database is no longer this server's");
});

test('a process that has lost the database is given no new rooms, and a jump of the clock ends none', async () => {
  const database = postgres.create('halves');
  const relay = await Relay.to(postgres);
  const sound = await startServer({ flags: ['--redis', redis, '--database', database] });
  const [mover, stayer] = await Promise.all([1, 2].map(async () => (await Person.arrive(sound.url)).join()));
  const cutOff = await startServer({ flags: ['--redis', redis, '--database', relay.carry(database)] });
  await jumpClock({ database }, 3600_000);
  await mover
    .again(cutOff.url)
    .join({ open: 'private' })
    .then(({ link }) => link.leave());
  await stayer.do({ type: 'drop', index: 0 });
  expect([mover.link.error?.fault, sound.log().includes('"level":50')]).toEqual(['replaced', false]);

  relay.cut();
  // It tells the others as it is asked, and the second asking tells what the first has found.
  expect([await healthOf(cutOff), await healthOf(cutOff)]).toEqual([503, 503]);
  for (let count = 0; count < 3; count++) await expectRecovery(sound);
  expect(await sound.kill('SIGTERM')).toBe(0);
});

test('a PostgreSQL database of format 1 opens whole', async () => {
  const database = postgres.create('old', readFileSync(fixture('postgres.dump')));
  await expectToOpenWhole(await startServer({ flags: ['--database', database] }), { database }, 'postgres.json');
});

test("behind the manual's TLS recipe a faraway player's password is taken, and over plain HTTP it is not", async () => {
  const server = await startServer({ flags: ['--trust-proxy', '1'] });
  const [cwd, secure, plain] = [scratchFolder(), await freePort(), await freePort()];
  const certify = 'req -x509 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -newkey rsa:2048';
  execFileSync('openssl', `${certify} -keyout key -out crt`.split(' '), { cwd, stdio: 'pipe' });
  // Caddy sees this machine, so it is told to name a public address in its place.
  const site = TLS_RECIPE.replace(':4370', `:${server.port} {\nheader_up X-Forwarded-For 203.0.113.9\n}`);
  const sites = [`https://localhost:${secure} {\ntls crt key`, `http://localhost:${plain} {`];
  await startCaddy(sites.map((head) => site.replace('play.example.org {', head)).join('\n'), cwd);

  const register = async ({ request }, port) => {
    const [ca, headers] = [readFileSync(join(cwd, 'crt')), { [VERSION_HEADER]: VERSION }];
    const asking = request({ host: 'localhost', family: 4, port, path: '/api/accounts', method: 'POST', headers, ca });
    const [answer] = await once(asking.end(JSON.stringify({ name: 'Faraway', password: PASSWORD })), 'response');
    return json(answer);
  };
  expect(await register(http, plain)).toMatchObject({ fault: 'unencrypted' });
  expect(await register(https, secure)).toMatchObject({ profile: { name: 'Faraway' } });
});

test('sslmode works as in psql', async () => {
  const secure = await startPostgres({ tls: true });
  const urls = { plain: postgres.create('ssl'), secure: secure.create('ssl') };
  const outcome = async (where, flags) => {
    const { db, close } = await openStore({ database: `${urls[where]}?${flags}` });
    const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db).finally(close);
    return rows[0].ssl ? 'encrypted' : 'plain';
  };
  expect(await outcome('plain', 'sslmode=prefer')).toBe('plain');
  expect(await outcome('secure', 'sslmode=prefer')).toBe('encrypted');
  expect(await outcome('secure', 'sslmode=no-verify')).toBe('encrypted');
  await expect(outcome('secure', 'sslmode=require')).rejects.toThrow(/self.signed certificate.*sslmode=no-verify/);
  expect(await outcome('secure', 'sslmode=allow')).toBe('plain');
  expect(await outcome('secure', `sslmode=verify-ca&sslrootcert=${secure.certificate}`)).toBe('encrypted');
  await expect(outcome('plain', 'sslmode=require')).rejects.toThrow('does not support SSL');
  await expect(outcome('secure', 'sslmode=verify-full')).rejects.toThrow(/self.signed certificate/);
  await expect(outcome('secure', 'sslmode=perfer')).rejects.toThrow('sslmode is one of disable, allow, prefer');
});

test("behind the manual's Caddy recipe, no request fails as one process stops or dies", async () => {
  const [front, a, b] = [await freePort(), await freePort(), await freePort()];
  const shared = [
    '--redis',
    redis,
    '--database',
    postgres.create('caddy'),
    '--trust-proxy',
    '1',
    '--per-address',
    '1000',
  ];
  const start = (port, path) =>
    startServer({ port, flags: [...shared, '--public-address', `127.0.0.1:${front}/${path}`] });
  const servers = await Promise.all([start(a, 'a'), start(b, 'b')]);

  const ports = { 4381: a, 4382: b };
  const site = CLUSTER_RECIPE.replace('play.example.org', `http://127.0.0.1:${front}`);
  await startCaddy(site.replace(/:(438[12])\b/g, (_, port) => `:${ports[port]}`));

  const url = `http://127.0.0.1:${front}`;
  const member = await (await Person.arrive(url, 'Ash')).join();
  const faults = [];
  const ask = async (count) => {
    for (; count > 0; count--) await new Connection(url).lobby().catch((error) => faults.push(error.message));
  };
  await Promise.all([ask(60), servers[0].kill('SIGTERM')]);
  await ask(20);
  for (let count = 0; count < 6; count++) await Person.arrive(url);
  await until(() => member.link.status === 'playing');
  servers[0] = await start(a, 'a');
  await servers[1].kill();
  await ask(20);
  expect(faults).toEqual([]);
});
