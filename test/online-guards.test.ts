import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { STEP_TICKS } from '../src/games/adventure/engine/terrain/footing.ts';
import { Connection } from '../src/online/net/connection.ts';
import { faultOfClose } from '../src/online/net/faults.ts';
import { FrameReader } from '../src/online/net/frame.ts';
import { VERSION, VERSION_HEADER } from '../src/online/net/version.ts';
import { PASSWORD, Person, startServer, until } from './online/server.ts';

const flags = ['--max-players', '6', '--origin', 'https://friend.example', '--metrics-port', '0'];
const { url, log } = await startServer({ flags });
const bystander = await (await Person.arrive(url)).join();
const rogue = await Person.arrive(url);

function post(path, body, headers = {}) {
  const all = { [VERSION_HEADER]: VERSION, Authorization: `Bearer ${rogue.connection.token}`, ...headers };
  return fetch(url + path, { method: 'POST', headers: all, body, duplex: 'half' });
}

const message = (text) => Buffer.concat([Buffer.of(17, 0), Buffer.from(text)]);
const order = (seq, command) => message(JSON.stringify({ seq, command }));

async function socketAddress() {
  const { reservation } = await (
    await post('/api/join', JSON.stringify({ character: rogue.profile.characters[0].id }))
  ).json();
  return `${url.replace('http', 'ws')}/${reservation.processId}/${reservation.roomId}?sessionId=${reservation.sessionId}`;
}

/** The rogue's seat, through a socket that sends what it is told to. */
async function rawSeat() {
  const socket = new WebSocket(await socketAddress());
  const [reader, frames] = [new FrameReader(), []];
  socket.on('message', (bytes) =>
    bytes[0] === 10 ? socket.send(Buffer.of(10)) : frames.push(reader.read(bytes.subarray(2))),
  );
  const closed = once(socket, 'close').then(([code]) => code);
  await until(() => frames.length > 0);
  return { socket, frames, closed, seq: frames[0].ack + 1 };
}

async function expectOthersToPlayOn() {
  await bystander.do({ type: 'track', quest: 'welcome' });
  expect([bystander.link.status, log().includes('"level":50')]).toEqual(['playing', false]);
}

test.each([
  ['nothing', Buffer.of()],
  ['broken JSON', message('{"seq":')],
  ['no sequence number', message('{"command":{"type":"close"}}')],
  ['no command', message('{"seq":1,"command":null}')],
  ['a type that claims to be 4 GB long', Buffer.of(17, 0xdb, 255, 255, 255, 255)],
  ["another of Colyseus's messages", Buffer.of(13, 0, 0xdd, 255, 255, 255, 255)],
])('a message of %s closes its socket', async (_, bytes) => {
  const { socket, closed } = await rawSeat();
  socket.send(bytes);
  expect(faultOfClose(await closed)).toBe('invalid');
  await expectOthersToPlayOn();
});

test('a flood of pongs closes its socket', async () => {
  const { socket, closed } = await rawSeat();
  for (let count = 0; count < 1000; count++) socket.pong();
  expect(faultOfClose(await closed)).toBe('too-fast');
});

test('an oversized message and a flood close their sockets', async () => {
  const large = await rawSeat();
  large.socket.send(order(large.seq, { type: 'chat', text: 'a'.repeat(5000) }));
  expect(await large.closed).toBe(1009);
  const flood = await rawSeat();
  for (let count = 0; count < 1000; count++) flood.socket.send(order(flood.seq + count, { type: 'close' }));
  expect(faultOfClose(await flood.closed)).toBe('too-fast');
  await expectOthersToPlayOn();
});

test('a repeated message is carried out once, and steps are no quicker for being sent at once', async () => {
  const { socket, frames, seq } = await rawSeat();
  for (const each of [seq, seq, seq]) socket.send(order(each, { type: 'drop', index: 0 }));
  for (let step = 1; step <= 4; step++) socket.send(order(seq + step, { type: 'move', direction: 'west' }));
  const last = await until(() => frames.find(({ ack }) => ack === seq + 4));
  const [first] = frames;
  expect(frames.flatMap(({ refusals }) => refusals)).toEqual(Array(2).fill({ seq, reason: 'That was sent already.' }));
  expect([last.view.hero.bag.length, last.view.hero.x]).toEqual([
    first.view.hero.bag.length - 1,
    first.view.hero.x - 4,
  ]);
  expect(last.view.tick - first.view.tick).toBeGreaterThan(2 * STEP_TICKS);
  socket.close();
});

test('what is unknown or out of turn is refused with its reason', async () => {
  await rogue.join();
  const commands = [
    { type: 'give', item: 'coin' },
    { type: 'move', direction: 'up' },
    { type: 'chat', text: 7 },
    { type: 'respawn' },
    { type: 'attack' },
    { type: 'choose', option: 'take-0-apple' },
    { type: 'trade-accept', version: 1 },
    { type: 'build', piece: 'fence', x: 1, y: 1 },
    { type: 'start' },
  ];
  for (const command of commands) expect(await rogue.try(command), command.type).toMatch(/\.$/);
  await rogue.link.leave();
  await expectOthersToPlayOn();
});

test("nobody can use another's character, or a seat twice", async () => {
  const { id } = bystander.profile.characters[0];
  await expect(rogue.join({ character: id })).rejects.toThrow('You have no such character.');
  await expect(new Connection(url, 'made-up').join({ character: id })).rejects.toMatchObject({ fault: 'signed-out' });
  const member = await Person.arrive(url, 'Member');
  await expect(member.connection.deleteCharacter(id)).rejects.toThrow('not yours');
  const address = await socketAddress();
  await once(new WebSocket(address), 'message');
  expect((await once(new WebSocket(address), 'close'))[0]).toBe(4002);
  await expectOthersToPlayOn();
});

test('requests that are too large, unreadable, of another version or from another page are refused', async () => {
  const large = JSON.stringify({ character: 'a'.repeat(17_000) });
  const statuses = await Promise.all([
    post('/api/join', large),
    post('/api/join', new Blob([large]).stream()),
    post('/matchmake/create/match', large),
    post('/matchmake/create/match', '{}'),
    post('/api/join', '{'),
    post('/api/join', '[]'),
    post('/api/guests', '{}', { [VERSION_HEADER]: '0' }),
    post('/api/guests', '{}', { Origin: 'https://stranger.example' }),
    post('/api/guests', '{}', { Origin: 'https://friend.example' }),
    post('/api/guests', '{}', { Origin: url }),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([413, 413, 413, 404, 400, 400, 409, 403, 200, 200]);
  const [error] = await once(new WebSocket(await socketAddress(), { origin: 'https://stranger.example' }), 'error');
  expect(error.message).toContain('403');
});

test.each([
  ['says that it is 10 GB long', 'Content-Length: 10000000000', ''],
  ['never ends', 'Transfer-Encoding: chunked', `ffffffff\r\n${'['.repeat(20_000)}`],
])('a body that %s is refused without waiting for the rest, and hung up on', async (_, header, start) => {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  let answer = '';
  socket.on('data', (chunk) => (answer += chunk)).on('error', () => undefined);
  socket.write(`POST /api/join HTTP/1.1\r\nHost: localhost\r\n${header}\r\n\r\n${start}`);
  await new Promise((resolve) => socket.on('close', resolve));
  expect(answer).toMatch(/^HTTP.1.1 413 [^]*"too-large"/);
});

test('a client stops reading an answer that is too long', async () => {
  const lobby = JSON.stringify({ rooms: [], padding: ' '.repeat(5_000_000) });
  const server = createServer((_, response) => response.end(lobby)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const asking = new Connection(`http://127.0.0.1:${server.address().port}`).lobby();
  await expect(asking).rejects.toMatchObject({ fault: 'unreachable' });
});

test('a client sends no password to a server that would refuse it', async () => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.end('{"takesPasswords":false}');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const connection = new Connection(`http://127.0.0.1:${server.address().port}`);
  for (const call of ['register', 'signIn'])
    await expect(connection[call]('Ash', PASSWORD)).rejects.toMatchObject({ fault: 'unencrypted' });
  expect(asked).toEqual(['/api/lobby', '/api/lobby']);
});

test('wrong passwords are limited, whatever address is claimed', async () => {
  const statuses = [];
  for (let count = 0; count < 7; count++) {
    const body = JSON.stringify({ name: 'Nobody', password: 'a wrong one' });
    statuses.push((await post('/api/tokens', body, { 'X-Forwarded-For': `10.0.2.${count}` })).status);
  }
  expect(statuses).toEqual([403, 403, 403, 403, 403, 429, 429]);
});

test('a password that a proxy brings over plain HTTP from a public address is refused, and one over TLS is taken', async () => {
  const body = JSON.stringify({ name: 'Faraway', password: PASSWORD });
  const over = (scheme) => ({ 'X-Forwarded-For': '203.0.113.9', 'X-Forwarded-Proto': scheme, Authorization: '' });
  const answers = [];
  for (const scheme of ['http', 'https'])
    for (const path of ['/api/accounts', '/api/tokens'])
      answers.push(await (await post(path, body, over(scheme))).json());
  expect(answers.map(({ fault, profile }) => fault ?? profile.name)).toEqual([
    'unencrypted',
    'unencrypted',
    'Faraway',
    'Faraway',
  ]);
});

test('seats are capped by address', async () => {
  const small = await startServer({ flags: ['--per-address', '1'] });
  const [first, second] = [await Person.arrive(small.url), await Person.arrive(small.url)];
  await expect(Person.arrive(small.url)).rejects.toMatchObject({ fault: 'too-fast' });
  (await first.join()).link.drop();
  await expect(second.join()).rejects.toThrow('Too many are playing from your address.');
  await first.join();
});

test('a full server says so, and its metrics are on a port of their own', async () => {
  const guests = await Promise.all(Array.from({ length: 5 }, () => Person.arrive(url)));
  for (const guest of guests.slice(1)) await guest.join();
  await expect(guests[0].join()).rejects.toMatchObject({
    fault: 'full',
    message: 'The server is full. Try again later.',
  });
  expect(await (await fetch(/http:[^"]+\/metrics/.exec(log())[0])).text()).toContain('glyphbound_players 6');
  expect((await fetch(`${url}/metrics`)).status).toBe(404);
});
