import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { TRADE_DONE } from '../../src/games/adventure/chapters/city/rules/trade.ts';
import { openStore } from '../../src/online/server/store/open.ts';
import { audit } from '../online/barter.ts';
import { PASSWORD, Person, haggle, landOf, operate, startServer, tracesIn, until } from '../online/server.ts';
import { storeContract } from '../online/store-contract.ts';
import { startPostgres, startRedis } from './backends.ts';

const { url: redis } = await startRedis();
const postgres = await startPostgres();
const [database, spare] = [postgres.create('game'), postgres.create('contract')];
const store = await openStore({ database: spare });
afterAll(() => store.db.destroy());

describe('PostgreSQL', () => storeContract(store));

const startPair = () =>
  Promise.all([1, 2].map(() => startServer({ flags: ['--redis', redis, '--database', database] })));

/** The server that holds someone's room, and the other one. */
async function around(servers, { link }) {
  const host = await until(() => servers.find(({ log }) => log().includes(`"room":"${link.instance}"`)));
  return [host, servers.find((server) => server !== host)];
}

test('players meet across two servers, and when one is killed their characters are whole on the other', async () => {
  const servers = await startPair();
  const ash = await (await Person.arrive(servers[0].url, 'Ash')).join();
  const [doomed, survivor] = await around(servers, ash);
  const wren = await Person.arrive(survivor.url, 'Wren');
  expect((await wren.connection.lobby()).rooms).toMatchObject([{ id: ash.link.room.id, host: 'Ash', people: 1 }]);
  await wren.join();
  expect(wren.link.room.id).toBe(ash.link.room.id);
  const policy = async () => (await fetch(survivor.url)).headers.get('content-security-policy');
  await until(async () => (await policy()).includes(doomed.url.replace('http', 'ws')));

  await ash.do({ type: 'drop', index: 1 });
  await wren.do(await haggle(ash, wren, { stacks: [{ index: 0, count: 2 }] }, { coins: 5 }));
  await until(() => wren.timesTold(TRADE_DONE));
  await doomed.kill();
  ash.link.drop();

  // Wren's link comes back by itself, and Ash comes by the other server's door. Both wait for their leases to run out.
  const back = await ash.again(survivor.url).join();
  await until(() => wren.link.status === 'playing' && wren.link.room.id === back.link.room.id);
  expect([back.count('apple'), back.count('coin'), wren.count('apple'), wren.count('coin')]).toEqual([1, 25, 5, 15]);
  expect(await audit({ database })).toMatchObject({ goods: { coin: 40, apple: 6, plum: 4 }, trades: 1 });
  expect((await wren.connection.lobby()).rooms.map(({ id }) => id)).toEqual([back.link.room.id]);
  expect(await survivor.kill('SIGTERM')).toBe(0);
});

test('a second sign-in on another server replaces the first, and SIGTERM hands players over', async () => {
  const servers = await startPair();
  const first = await (await Person.arrive(servers[0].url)).join({ open: 'private' });
  const [one, other] = await around(servers, first);
  await first.do({ type: 'drop', index: 0 });
  // The server with the fewest rooms opens the next.
  await new Promise((resolve) => setTimeout(resolve, 1200));
  const second = await first.again(one.url).join({ open: 'private' });
  expect((await around(servers, second))[0]).toBe(other);
  expect([first.link.error.fault, second.count('apple'), second.detail.parcels]).toEqual(['replaced', 0, 1]);

  const { instance, room } = second.link;
  await second.do({ type: 'drop', index: 0 });
  expect(await other.kill('SIGTERM')).toBe(0);
  await until(() => second.link.status === 'playing' && second.link.instance !== instance);
  expect(second.link.room).toMatchObject({ id: room.id, isPrivate: true });
  expect([second.count('plum'), second.detail.parcels]).toEqual([0, 2]);
  expect(await one.kill('SIGTERM')).toBe(0);
});

test('a player who comes back while the room is still storing its last goes on to another', async () => {
  const servers = await startPair();
  const first = await (await Person.arrive(servers[0].url)).join({ open: 'private' });
  const [leaving, staying] = await around(servers, first);
  const { link } = await first.again(staying.url).join({ room: first.link.room.id });
  const { instance } = link;
  const { db } = await openStore({ database });
  let exit;
  await db.transaction().execute(async (slow) => {
    await sql`lock table accounts in exclusive mode`.execute(slow);
    exit = leaving.kill('SIGTERM');
    await until(() => link.status !== 'playing');
    await new Promise((resolve) => setTimeout(resolve, 1000));
  });
  await db.destroy();
  await until(() => link.status !== 'resuming');
  expect([link.status, link.error, link.instance === instance]).toEqual(['playing', undefined, false]);
  expect([await exit, await staying.kill('SIGTERM')]).toEqual([0, 0]);
});

test('an adventure goes on in the other process when its own is killed, and two who come at once share one room', async () => {
  const servers = await startPair();
  const ash = await (await Person.arrive(servers[0].url)).join({ mode: 'casual', open: 'private' });
  const [doomed, survivor] = await around(servers, ash);
  const wren = await (await Person.arrive(survivor.url)).join({ room: ash.link.room.id });
  const { room, instance } = ash.link;
  const land = landOf(ash);
  await wren.link.leave();
  await doomed.kill();
  ash.link.drop();

  const third = await startServer({ flags: ['--redis', redis, '--database', database] });
  const [{ room: listed }] = (await wren.connection.profile()).adventures;
  const back = await Promise.all([ash.again(third.url).join({ room: room.id }), wren.join({ room: listed })]);
  expect(back.map(({ link }) => link.instance)).toEqual(Array(2).fill(back[0].link.instance));
  expect([back[0].link.instance === instance, landOf(back[0])]).toEqual([false, land]);
  expect(await Promise.all([survivor, third].map(({ kill }) => kill('SIGTERM')))).toEqual([0, 0]);
});

test('a moderator on one server reaches a room of the other, and an erased account leaves nothing in PostgreSQL', async () => {
  const servers = await startPair();
  const loud = await (await Person.arrive(servers[0].url, 'Loud Lark')).join({ mode: 'casual', open: 'private' });
  const [, other] = await around(servers, loud);
  const { connection } = await Person.arrive(other.url, 'Teacher');
  expect((await operate('moderator', 'Teacher', '--database', database)).status).toBe(0);
  await connection.moderate({ type: 'announce', text: 'Five minutes.' });
  const { people } = await connection.moderate({ type: 'mute', name: 'Loud Lark' });
  expect(people).toContainEqual(expect.objectContaining({ name: 'Loud Lark', mode: 'casual', isMuted: true }));
  expect(await loud.try({ type: 'chat', text: 'Hello!' })).toBe('A moderator has muted you.');
  expect(loud.notices).toEqual([{ type: 'announcement', text: 'Five minutes.' }]);

  const traces = ['Loud Lark', loud.profile.characters[0].id, loud.link.room.id];
  expect(await tracesIn({ database }, traces)).toEqual(traces);
  await loud.again(other.url).connection.erase(PASSWORD);
  expect(await tracesIn({ database }, traces)).toEqual([]);
  expect(await Promise.all(servers.map(({ kill }) => kill('SIGTERM')))).toEqual([0, 0]);
});

test('a server that was frozen past its leases cannot overwrite what has happened since', async () => {
  const servers = await startPair();
  const first = await (await Person.arrive(servers[0].url)).join({ open: 'private' });
  const [frozen, other] = await around(servers, first);
  frozen.child.kill('SIGSTOP');
  first.link.drop();
  const second = await first.again(other.url).join({ open: 'private' });
  await second.do({ type: 'drop', index: 0 });
  await second.link.leave();
  frozen.child.kill('SIGCONT');
  await until(() => frozen.log().includes('LeaseLostError'));
  await second.join();
  expect([second.count('apple'), second.detail.parcels]).toEqual([0, 1]);
});
