// Matches with a real database, whose ticks the tests count out themselves.
import { pino } from 'pino';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder, until } from '../../../../test/online/server.ts';
import { pack } from '../../../core/pack.ts';
import { seconds } from '../../../core/time.ts';
import { MODES } from '../../../games/adventure/chapters/modes.ts';
import { held } from '../../../games/adventure/engine/items/ledger.ts';
import { FrameReader } from '../../net/frame.ts';
import { Metrics } from '../metrics.ts';
import { randomText } from '../passwords.ts';
import { addGuest } from '../store/accounts.ts';
import { addCharacter, charactersOf } from '../store/characters.ts';
import { holderOf, revoke } from '../store/leases.ts';
import { openStore } from '../store/open.ts';
import { MatchRunner } from './match-runner.ts';

const store = await openStore({ data: scratchFolder() });
afterAll(() => store.db.destroy());

const city = MODES.get('city');
const zone = pack(city.content.places.get('city').generate('', city.content));
const services = {
  store,
  options: { maxPlayers: 512, perAddress: 32 },
  runners: new Set(),
  log: pino({ level: 'silent' }),
  metrics: new Metrics(new Set()),
  maps: { ask: async () => zone },
  idle: { add: (job) => job() },
};

/** The City, with some of its rules changed. */
const runnerOf = (rules = {}, changed = {}) =>
  new MatchRunner(randomText(), { ...city, house: undefined, ...rules }, { ...services, ...changed }, () => undefined);
const run = (runner, ticks) => Array.from({ length: ticks }, () => runner.tick());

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

async function sit(runner, ticket?) {
  ticket ??= await newTicket();
  await runner.admit(ticket);
  const [player, reader] = [runner.players.get(ticket.account), new FrameReader()];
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

test('a slow client is skipped, and then catches up', async () => {
  const runner = runnerOf();
  const { socket, send, hero } = await sit(runner);
  run(runner, seconds(1));
  const { length } = socket.frames;
  socket.backlog = 1e6;
  send({ type: 'move', direction: 'west' });
  run(runner, seconds(1));
  expect(socket.frames).toHaveLength(length);
  socket.backlog = 0;
  run(runner, 2);
  expect(socket.frames.slice(length - 1).map(({ view }) => view.hero.x)).toEqual([hero.x + 1, hero.x]);
});

test('with no time for frames the game keeps its pace, and the next frame shows all that happened', async () => {
  const [waiting, metrics] = [new Set(), new Metrics(new Set())];
  const runner = runnerOf({}, { metrics, idle: { add: (job) => waiting.add(job) } });
  const { socket, send, hero } = await sit(runner);
  const { x } = hero;
  send({ type: 'move', direction: 'west' });
  send({ type: 'add-bot' });
  run(runner, seconds(1));
  expect([hero.x, socket.frames]).toEqual([x - 1, []]);
  for (const job of waiting) job();
  expect(socket.frames).toMatchObject([{ view: { tick: seconds(1), hero: { x: x - 1 } }, refusals: [{ seq: 2 }] }]);
  expect((await metrics.skippedFrames.get()).values[0].value).toBe(14);
});

test('a seat is kept for 60 seconds, and an old link cannot take it back from a new one', async () => {
  const runner = runnerOf();
  const { ticket, player } = await sit(runner);
  await expect(runner.admit({ ...ticket, link: 'older', isResuming: true })).rejects.toMatchObject({
    fault: 'replaced',
  });
  player.connect();
  run(runner, seconds(60));
  expect(runner.players.size).toBe(1);
  run(runner, 1);
  await runner.save();
  expect([runner.players.size, await holderOf(store, ticket.account)]).toEqual([0, undefined]);
});

test('an exception stops its own room only, and its players go on from the last commit', async () => {
  const [broken, sound] = [runnerOf({ perform: () => JSON.parse('{') }), runnerOf()];
  const [victim, other] = [await sit(broken), await sit(sound)];
  victim.send({ type: 'drop', index: 0 });
  victim.send({ type: 'go' });
  other.send({ type: 'move', direction: 'west' });
  for (const runner of [broken, sound]) run(runner, 4);
  expect([victim.socket.fault, broken.isOpen, other.socket.frames.at(-1).ack]).toEqual(['stopped', false, 1]);
  await until(async () => !(await holderOf(store, victim.ticket.account)));
  expect(held((await sit(sound, victim.ticket)).hero, 'apple')).toBe(3);
});

test('a room that has lost a lease stops', async () => {
  const runner = runnerOf();
  const { socket } = await sit(runner);
  await revoke(store, runner.id);
  await runner.save();
  expect([socket.fault, runner.isOpen]).toEqual(['stopped', false]);
});

test.each(['stored', 'temporary'])('a prize for a %s hero reaches its character once', async (heroes) => {
  const runner = runnerOf({ heroes });
  const { ticket, player, hero } = await sit(runner);
  if (heroes === 'temporary') hero.purse.coin = 999;
  runner.match.award(player.seat, [{ item: 'coin', count: 50 }]);
  for (let commits = 0; commits < 3; commits++) await runner.save();
  expect(held(hero, 'coin')).toBe(heroes === 'stored' ? 70 : 999);
  await runner.close('gone');
  for (const next of [runnerOf(), runnerOf()]) {
    expect(held((await sit(next, ticket)).hero, 'coin')).toBe(70);
    await next.close('gone');
  }
});

test('a bot gives its seat up to a person, and a full room says so', async () => {
  const runner = runnerOf({ takesBots: true, seats: { least: 1, most: 2 } });
  const { send, socket } = await sit(runner);
  for (let count = 0; count < 2; count++) send({ type: 'add-bot' });
  run(runner, 2);
  expect([runner.bots.count, socket.frames[0].refusals]).toEqual([1, [{ seq: 2, reason: 'Every seat is taken.' }]]);
  await sit(runner);
  expect(runner.bots.count).toBe(0);
  await expect(sit(runner)).rejects.toMatchObject({ fault: 'full' });
});

test('a damaged character is refused, and left as it is', async () => {
  const ticket = await newTicket();
  const mine = (query) => query.where('id', '=', ticket.character);
  await mine(store.db.updateTable('characters').set({ data: pack('damaged') })).execute();
  await expect(sit(runnerOf(), ticket)).rejects.toThrow('Your character cannot be read');
  expect(await mine(store.db.selectFrom('characters').select('data')).execute()).toEqual([{ data: pack('damaged') }]);
  expect(await holderOf(store, ticket.account)).toBeUndefined();
});
