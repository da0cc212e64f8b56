// One server lives through all of these, and is never restarted.
import { afterEach, expect, test } from 'vitest';
import { TRADE_DONE } from '../../src/games/adventure/chapters/city/rules/trade.ts';
import { Connection } from '../../src/online/net/connection.ts';
import { accountNamed } from '../../src/online/server/store/accounts.ts';
import { openExisting } from '../../src/online/server/store/open.ts';
import { audit } from '../online/barter.ts';
import { PASSWORD, Person, haggle, healthOf, startServer, until } from '../online/server.ts';
import { startPostgres } from './backends.ts';
import { expectOnlyJson, expectOutage, expectRecovery } from './outage.ts';
import { Relay, WAYS, mendAndResume } from './relay.ts';

const postgres = await startPostgres();
const database = postgres.create('game');
const relay = await Relay.to(postgres);
const server = await startServer({ flags: ['--database', relay.carry(database), '--per-address', '1000'] });
afterEach(() => relay.mend());

const ash = await (await Person.arrive(server.url, 'Ash')).join();
const wren = await (await Person.arrive(server.url, 'Wren')).join();
const bothPlay = () => until(() => [ash, wren].every(({ link }) => link.status === 'playing'));

async function isStored(name) {
  const store = await openExisting({ database }, { anyFormat: true });
  return (await accountNamed(store, name).finally(() => store.db.destroy())) !== undefined;
}

const POINTS = [
  ['as it begins', /begin/, false],
  ['between its two heroes', /pledges[^]*update "characters"[^]*update "characters"/, false],
  ['before its commit arrives', /pledges[^]*commit/, false],
  ['after its commit, before the answer', /pledges[^]*commit/, true],
];

test.each(WAYS.flatMap((way) => POINTS.map((point) => [way, ...point])))(
  'a trade outlives a %s %s',
  async (way, _, pattern, isDelivered) => {
    await bothPlay();
    const before = await audit({ database });
    const accept = await haggle(ash, wren, { coins: 1 });
    wren.events.length = 0;
    const broken = relay.breakAt(pattern, way, isDelivered);
    wren.link.send(accept);
    await expectOutage(server, await broken);
    expect(wren.timesTold(TRADE_DONE)).toBe(0);

    await mendAndResume(relay, async () => {
      await expectRecovery(server);
      await bothPlay();
      await until(async () => (await ash.try({ type: 'trade-cancel' })) === 'You are not trading.');
    });
    const { trades, coins } = await audit({ database });
    const [owed, due] = [before.coins.Ash - 1, before.coins.Wren + 1];
    expect([trades, coins.Ash, coins.Wren, ash.count('coin')]).toEqual([before.trades + 1, owed, due, owed]);
  },
);

test('an account that is confirmed after a stall in `begin` is stored', async () => {
  const guest = await Person.arrive(server.url);
  const broken = relay.breakAt(/begin/, 'stall');
  const joining = guest.join({ mode: 'casual', open: 'private' }).catch((error) => error);
  await broken;
  expect(await joining).toMatchObject({ fault: 'stopped' });
  await relay.mend();
  await until(() => new Connection(server.url).register('Moss', PASSWORD).catch(() => undefined));
  expect(await isStored('Moss')).toBe(true);
});

test('a lease whose answer was lost keeps nobody out', async () => {
  await until(async () => (await healthOf(server)) === 200);
  const guest = await Person.arrive(server.url);
  const broken = relay.breakAt(/"mutes"[^]*commit/, 'cut', true);
  await expect(guest.join()).rejects.toMatchObject({ fault: 'stopped' });
  await broken;
  await mendAndResume(relay, async () => {
    await until(async () => (await healthOf(server)) === 200);
    await guest.join({ open: 'private' });
  });
});

test('connections that die in silence, as in a failover, are all replaced', async () => {
  await Promise.all(Array.from({ length: 30 }, () => ash.connection.profile()));
  relay.forget();
  await mendAndResume(relay, () => expectRecovery(server));
  await Promise.all(Array.from({ length: 30 }, () => ash.connection.profile()));
});

test('a long outage closes the room, and still loses nothing that was done in it', async () => {
  await bothPlay();
  // Wren would pick up what is dropped beside her.
  await ash.do({ type: 'go', lot: ash.detail.plot.lot });
  const { parcels } = ash.detail;
  relay.cut();
  await ash.do({ type: 'drop', index: 0 });
  await ash.do({ type: 'mute', name: 'Wren', on: true });
  for (let count = 0; count < 6; count++)
    await expect(wren.again().connection.signIn('Wren', PASSWORD)).rejects.toThrow("The server's storage has failed");
  await until(async () => (expect(await healthOf(server)).toBe(503), ash.link.status === 'resuming'));
  await mendAndResume(relay, bothPlay);
  expect([ash.count('apple'), ash.detail.parcels, ash.link.frame.muted]).toEqual([0, parcels + 1, ['Wren']]);
  // The tries that storage failed were not counted as wrong passwords.
  await new Connection(server.url).signIn('Wren', PASSWORD);
});

test('no room was lost, the log is JSON, and a stop that cannot store says so', async () => {
  expect(server.log()).not.toContain('the room has stopped');
  expectOnlyJson(server);
  relay.cut();
  expect(await server.kill('SIGTERM')).toBe(1);
  expect(server.log()).toContain('glyphbound: Storage has failed on the PostgreSQL server');
});
