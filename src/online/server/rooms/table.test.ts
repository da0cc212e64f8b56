// Tables with a real database, whose ticks the tests count out themselves.
import { pino } from 'pino';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder, until } from '../../../../test/online/server.ts';
import { MODES } from '../../../games/adventure/chapters/modes.ts';
import { held } from '../../../games/adventure/engine/items/ledger.ts';
import { pack } from '../../../core/pack.ts';
import { seconds } from '../../../core/time.ts';
import { FrameReader } from '../../net/frame.ts';
import { Metrics } from '../metrics.ts';
import { randomText } from '../passwords.ts';
import { addGuest } from '../store/accounts.ts';
import { addCharacter, charactersOf } from '../store/characters.ts';
import { holderOf, revoke } from '../store/leases.ts';
import { openStore } from '../store/open.ts';
import { Table } from './table.ts';

const store = await openStore({ data: scratchFolder() });
afterAll(() => store.db.destroy());

const city = MODES.get('city');
const zone = pack(city.content.places.get('city').generate('', city.content));
const services = {
  store,
  log: pino({ level: 'silent' }),
  metrics: new Metrics(new Set()),
  worlds: { ask: async () => zone },
  idle: { ask: (job) => job() },
};

/** The City, with some of its rules changed. */
const tableOf = (rules = {}, changed = {}) =>
  new Table(randomText(), { ...city, house: undefined, ...rules }, { ...services, ...changed }, () => undefined);
const run = (table, ticks) => Array.from({ length: ticks }, () => table.tick());

async function newTicket() {
  const { id, name } = await addGuest(store);
  await addCharacter(store, id, 'scout');
  const [character] = await charactersOf(store, id);
  return {
    account: id,
    stamp: 0,
    name,
    kind: 'guest',
    character: character.id,
    class: 'scout',
    link: 'link',
    isResuming: false,
  };
}

async function sit(table, ticket?) {
  ticket ??= await newTicket();
  await table.admit(ticket);
  const [player, reader] = [table.players.get(ticket.account), new FrameReader()];
  const socket = { isOpen: true, backlog: 0, frames: [], fault: undefined };
  player.connect(
    Object.assign(socket, {
      send: (bytes) => socket.frames.push(reader.read(bytes)),
      close: (fault) => (socket.fault = fault),
    }),
  );
  let seq = 0;
  const send = (command) => player.receive(Buffer.from(JSON.stringify({ seq: ++seq, command })));
  return { ticket, player, socket, send, hero: player.seat.hero };
}

test('frames come 15 times a second; a slow client is skipped, and then catches up', async () => {
  const table = tableOf();
  const { socket, send, hero } = await sit(table);
  run(table, seconds(1));
  socket.backlog = 1e6;
  send({ type: 'move', direction: 'west' });
  run(table, seconds(1));
  expect(socket.frames).toHaveLength(15);
  socket.backlog = 0;
  run(table, 2);
  expect([socket.frames[14].view.hero.x, socket.frames[15].view.hero.x]).toEqual([hero.x + 1, hero.x]);
});

test('with no time for frames the game keeps its pace, and the next frame shows all that happened', async () => {
  const [waiting, metrics] = [new Set(), new Metrics(new Set())];
  const table = tableOf({}, { metrics, idle: { ask: (job) => waiting.add(job) } });
  const { socket, send, hero } = await sit(table);
  const { x } = hero;
  send({ type: 'move', direction: 'west' });
  send({ type: 'add-bot' });
  run(table, seconds(1));
  expect([hero.x, socket.frames]).toEqual([x - 1, []]);
  for (const job of waiting) job();
  expect(socket.frames).toMatchObject([{ view: { tick: seconds(1), hero: { x: x - 1 } }, refusals: [{ seq: 2 }] }]);
  expect((await metrics.skippedFrames.get()).values[0].value).toBe(14);
});

test('a seat is kept for 60 seconds, and an old link cannot take it back from a new one', async () => {
  const table = tableOf();
  const { ticket, player } = await sit(table);
  await expect(table.admit({ ...ticket, link: 'older', isResuming: true })).rejects.toMatchObject({
    fault: 'replaced',
  });
  player.connect();
  run(table, seconds(60));
  expect(table.players.size).toBe(1);
  run(table, 1);
  await table.save();
  expect([table.players.size, await holderOf(store, ticket.account)]).toEqual([0, undefined]);
});

test('an exception stops its own room only, and its players go on from the last commit', async () => {
  const [broken, sound] = [tableOf({ perform: () => JSON.parse('{') }), tableOf()];
  const [victim, other] = [await sit(broken), await sit(sound)];
  victim.send({ type: 'drop', index: 0 });
  victim.send({ type: 'go' });
  for (const table of [broken, sound]) run(table, 4);
  expect([victim.socket.fault, broken.isOpen, other.socket.frames.length]).toEqual(['stopped', false, 2]);
  await until(async () => !(await holderOf(store, victim.ticket.account)));
  expect(held((await sit(sound, victim.ticket)).hero, 'apple')).toBe(3);
});

test('a room that has lost a lease stops', async () => {
  const table = tableOf();
  const { socket } = await sit(table);
  await revoke(store, table.id);
  await table.save();
  expect([socket.fault, table.isOpen]).toEqual(['stopped', false]);
});

test.each(['stored', 'temporary'])('a prize for a %s hero reaches its character once', async (heroes) => {
  const table = tableOf({ heroes });
  const { ticket, player, hero } = await sit(table);
  if (heroes === 'temporary') hero.purse.coin = 999;
  table.match.award(player.seat, [{ item: 'coin', count: 50 }]);
  for (let commits = 0; commits < 3; commits++) await table.save();
  expect(held(hero, 'coin')).toBe(heroes === 'stored' ? 70 : 999);
  await table.close('gone');
  for (const next of [tableOf(), tableOf()]) {
    expect(held((await sit(next, ticket)).hero, 'coin')).toBe(70);
    await next.close('gone');
  }
});

test('a bot gives its seat up to a person, and a full room says so', async () => {
  const table = tableOf({ takesBots: true, seats: { least: 1, most: 2 } });
  const { send, socket } = await sit(table);
  for (let count = 0; count < 2; count++) send({ type: 'add-bot' });
  run(table, 2);
  expect([table.bots.count, socket.frames[0].refusals]).toEqual([1, [{ seq: 2, reason: 'Every seat is taken.' }]]);
  await sit(table);
  expect(table.bots.count).toBe(0);
  await expect(sit(table)).rejects.toMatchObject({ fault: 'full' });
});

test('a damaged character is refused, and left as it is', async () => {
  const ticket = await newTicket();
  const mine = (query) => query.where('id', '=', ticket.character);
  await mine(store.db.updateTable('characters').set({ data: pack('damaged') })).execute();
  await expect(sit(tableOf(), ticket)).rejects.toThrow('Your character cannot be read');
  expect(await mine(store.db.selectFrom('characters').select('data')).execute()).toEqual([{ data: pack('damaged') }]);
  expect(await holderOf(store, ticket.account)).toBeUndefined();
});
