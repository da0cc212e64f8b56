// Two servers live through all of these, and are never restarted.
import { Redis } from 'ioredis';
import { afterEach, expect, test } from 'vitest';
import { TRADE_DONE } from '../../src/games/adventure/chapters/city/rules/trade.ts';
import { audit } from '../online/barter.ts';
import { Person, haggle, healthOf, startServer, until } from '../online/server.ts';
import { startPostgres, startRedis } from './backends.ts';
import { expectOnlyJson, expectOutage, expectRecovery } from './outage.ts';
import { Relay, WAYS, mendAndResume } from './relay.ts';

const redis = await startRedis();
const database = (await startPostgres()).create('game');
const relay = await Relay.to(redis);
const flags = ['--redis', relay.carry(redis.url), '--database', database, '--per-address', '1000'];
// The first room opens on the only server that there is, so every join through the other crosses Redis.
const host = await startServer({ flags });
const ash = await (await Person.arrive(host.url, 'Ash')).join();
const wren = await (await Person.arrive(host.url, 'Wren')).join();
const other = await startServer({ flags });
// A server's first room also starts its worker, which is no part of a recovery.
await expectRecovery(other);
const room = ash.link.room.id;
const { instance } = ash.link;
afterEach(() => relay.mend());

const bothAreWell = () =>
  until(async () => (await Promise.all([host, other].map(healthOf))).every((status) => status === 200));
const listed = async () => (await ash.again(other.url).connection.lobby()).rooms;

/** The invitation works through the other server, and the lobby lists the room. */
async function expectRoomToBeFound(guest) {
  await bothAreWell();
  await guest.join({ room });
  expect((await listed()).map(({ id }) => id)).toContain(room);
  await guest.link.leave();
}

const POINTS = [
  ['as it reads the rooms', /hgetall\r\n\$10\r\nroomcaches/, false],
  ['as it subscribes to an answer', /subscribe\r\n\$\d+\r\nipc:/, false],
  ['once the room is asked for a seat', /"admit"/, true],
  ['as it reserves the socket', /_reserveSeat/, false],
];

test.each(WAYS.flatMap((way) => POINTS.map((point) => [way, ...point])))(
  'a join meets a %s %s, and play goes on',
  async (way, _, pattern, isDelivered) => {
    const guest = await Person.arrive(other.url);
    const { trades } = await audit({ database });
    const broken = relay.breakAt(pattern, way, isDelivered);
    const joining = guest.join({ room }).catch((error) => error);
    await expectOutage(other, await broken);
    // Those who are in a room do not need Redis.
    wren.events.length = 0;
    await wren.do(await haggle(ash, wren, { coins: 1 }));
    await until(() => wren.timesTold(TRADE_DONE));
    expect(['stopped', 'busy']).toContain((await Promise.race([joining, { fault: 'busy' }])).fault);

    await mendAndResume(relay, async () => {
      await joining;
      await expectRoomToBeFound(guest);
      await expectRecovery(other);
    });
    expect([(await audit({ database })).trades, ash.link.instance]).toEqual([trades + 1, instance]);
  },
);

test('after 15 seconds without Redis, the lobby lists what is open and nothing that closed meanwhile', async () => {
  const leaver = await (await Person.arrive(host.url)).join({ mode: 'casual', open: 'public' });
  await until(async () => (await listed()).length === 2);
  relay.cut();
  await leaver.link.leave();
  const start = performance.now();
  await until(async () => {
    await expect(listed()).rejects.toThrow('cannot reach its lobby');
    expect(await healthOf(other)).toBe(503);
    return performance.now() - start > 15_000;
  });
  await mendAndResume(relay, () => expectRoomToBeFound(leaver.again(other.url)));
  expect((await listed()).map(({ id }) => id)).toEqual([room]);
});

test('connections that die in silence are replaced', async () => {
  const guest = await Person.arrive(other.url);
  relay.forget();
  await mendAndResume(relay, () => expectRoomToBeFound(guest));
});

test('a Redis that answers but will not write is not healthy', async () => {
  const client = new Redis(redis.url);
  await client.config('SET', 'maxmemory', 1);
  expect(await healthOf(other)).toBe(503);
  await client.config('SET', 'maxmemory', 0);
  client.disconnect();
  await mendAndResume(relay, () => expectRecovery(other));
});

test('the logs are JSON, and a stop without Redis stores everything', async () => {
  for (const server of [host, other]) expectOnlyJson(server);
  relay.stall();
  await ash.do({ type: 'go', lot: ash.detail.plot.lot });
  await ash.do({ type: 'drop', index: 0 });
  expect(await Promise.all([host, other].map(({ kill }) => kill('SIGTERM')))).toEqual([0, 0]);
  await relay.mend();
  const back = await ash.again((await startServer({ flags })).url).join();
  expect([back.count('apple'), back.detail.parcels]).toEqual([0, 1]);
});
