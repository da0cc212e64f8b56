// Adventures that keep, parties that stay together, and a room's host.
import { expect, test } from 'vitest';
import { pack } from '../src/core/pack.ts';
import { CAMPAIGN } from '../src/games/adventure/chapters/casual/campaign.ts';
import { Connection } from '../src/online/net/connection.ts';
import { ONLINE_LIMITS } from '../src/online/net/messages.ts';
import { openExisting } from '../src/online/server/store/open.ts';
import { DAY_MS } from '../src/online/server/store/tables.ts';
import { storeCharacter, veteran } from './online/parties.ts';
import { PASSWORD, Person, jumpClock, landOf, startServer, tracesIn, until } from './online/server.ts';

const { url, data, log } = await startServer({ flags: ['--per-address', '200'] });
const guest = async (request, at = url) => (await Person.arrive(at)).join(request);
const invitedBy = ({ link }) => guest({ room: link.room.id });
const listed = async () => (await new Connection(url).lobby()).rooms.map(({ id }) => id);

test('after a restart and many days, any player of an adventure goes on with it, by the list, the link or the mode', async () => {
  let server = await startServer();
  const ash = await (await Person.arrive(server.url, 'Ash')).join({ mode: 'casual', open: 'private' });
  const [land, { id }] = [landOf(ash), ash.link.room];
  const wren = await (await Person.arrive(server.url, 'Wren')).join({ room: id });
  await ash.do({ type: 'drop', index: 0 });
  for (const { link } of [ash, wren]) await link.leave();

  for (let days = 0; days < 2; days++) {
    await server.kill('SIGTERM');
    await jumpClock(server, 7 * DAY_MS);
    server = await startServer(server);
  }
  const { adventures } = await wren.connection.profile();
  expect(adventures).toEqual([
    { room: id, character: wren.profile.characters[0].id, place: 'Hills', level: 1, levels: 22, friends: ['Ash'] },
  ]);
  await wren.join({ room: id });
  // What Ash put down is at the post office, and not on the ground as well.
  expect([landOf(wren), wren.view.drops.filter(({ item }) => item === 'apple')]).toEqual([land, []]);
  await ash.join({ mode: 'casual' });
  expect([ash.link.instance, ash.link.room.isPrivate]).toEqual([wren.link.instance, true]);

  for (const { link } of [ash, wren]) await link.leave();
  expect((await ash.connection.forget({ room: id, character: ash.profile.characters[0].id })).adventures).toEqual([]);
  expect(await tracesIn(server, [id])).toEqual([id]);
  await wren.connection.forget(adventures[0]);
  expect(await tracesIn(server, [id])).toEqual([]);
});

test('through a crash, a private City stays private and an adventure goes on, and both are told', async () => {
  const server = await startServer();
  const [ash, stranger] = [await guest({ open: 'private' }, server.url), await guest({}, server.url)];
  const wren = await guest({ room: ash.link.room.id }, server.url);
  const moss = await guest({ mode: 'casual', open: 'private' }, server.url);
  const land = landOf(moss);
  await until(async () => (await moss.connection.profile()).adventures.length > 0);
  await server.kill();
  await startServer(server);
  await until(() => [ash, wren, stranger, moss].every(({ link }) => link.lostSeat));

  expect([ash, wren, moss].map(({ link }) => [link.lostSeat, link.room.isPrivate])).toEqual(
    Array(3).fill(['reopened', true]),
  );
  await ash.do({ type: 'chat', text: 'Only for you.' });
  await until(() => wren.chat.length > 0);
  await stranger.do({ type: 'chat', text: 'Hello!' });
  expect([stranger.chat.map(({ text }) => text), landOf(moss)]).toEqual([['Hello!'], land]);
});

test('a damaged adventure is refused, and left as it is', async () => {
  const ash = await guest({ mode: 'casual', open: 'private' });
  const { instance, room } = ash.link;
  await ash.link.leave();
  await until(() => log().includes(`"room":"${instance}","mode":"casual","msg":"closed"`));
  const { db } = await openExisting({ data });
  const ofRoom = (query) =>
    query.where('room', 'in', db.selectFrom('rooms').select('id').where('invitation', '=', room.id));
  await ofRoom(db.updateTable('shares').set({ data: pack('damaged') })).execute();
  await expect(ash.join({ room: room.id })).rejects.toThrow('That adventure cannot be read, and is left as it is');
  expect(await ofRoom(db.selectFrom('shares').select('data')).execute()).toEqual([{ data: pack('damaged') }]);
  await db.destroy();
});

test('an account cannot fill the disk with adventures', async () => {
  const ash = await Person.arrive(url);
  for (let count = 0; count < ONLINE_LIMITS.adventures; count++)
    await (await ash.join({ mode: 'casual', open: 'private' })).link.leave();
  await expect(ash.join({ mode: 'casual', open: 'private' })).rejects.toThrow('You have 20 adventures. Forget one');
});

test('a party plays again together, and goes on to other modes that strangers cannot find', async () => {
  const ash = await guest({ mode: 'free-for-all', open: 'private' });
  const [wren, moss] = [await invitedBy(ash), await invitedBy(ash)];
  const { instance, room } = ash.link;
  await ash.do({ type: 'start' });
  await until(() => ash.view.mode.phase === 'playing');
  expect(await ash.try({ type: 'remove', name: wren.profile.name })).toMatch(/Not during the match/);
  expect(await ash.try({ type: 'ping', x: 1, y: 1 })).toBe('You have no friends here.');
  await Promise.all([wren, moss].map(({ link }) => link.leave()));
  await until(() => ash.view.mode.ending);

  // A reload still shows the result.
  await until(async () => (await ash.join({ room: room.id })).link.room.phase === 'over');
  await Promise.all([wren, moss].map((person) => person.join({ room: room.id, mode: 'free-for-all' })));
  await ash.join({ room: room.id, mode: 'free-for-all' });
  expect([ash.view.mode.seats.length, ash.view.mode.phase, ash.link.instance === instance]).toEqual([
    3,
    'gathering',
    false,
  ]);

  await wren.join({ room: room.id, mode: 'tribes' });
  const news = await until(() => ash.notices.find(({ mode }) => mode === 'tribes'));
  expect(news).toEqual({ type: 'moved', name: wren.profile.name, mode: 'tribes' });
  await ash.join({ room: room.id, mode: 'tribes' });
  expect([ash.link.instance, ash.link.room.isPrivate]).toEqual([wren.link.instance, true]);
  await expect(guest({ room: room.id, mode: 'tribes' })).rejects.toThrow('You are not with that party.');
});

test('only its host removes, locks and renews, and each holds', async () => {
  const ash = await guest({ open: 'private' });
  const [wren, pest] = [await invitedBy(ash), await invitedBy(ash)];
  const old = ash.link.room.id;
  const powers = [{ type: 'remove', name: pest.profile.name }, { type: 'lock', on: true }, { type: 'renew' }];
  for (const command of powers) expect(await wren.try(command)).toBe('Only the host can do that.');

  await ash.do(powers[0]);
  expect((await until(() => pest.link.error)).fault).toBe('removed');
  await expect(pest.join({ room: old })).rejects.toMatchObject({ fault: 'removed' });
  await ash.do(powers[1]);
  await expect(invitedBy(ash)).rejects.toThrow('The host has locked that room.');
  await ash.do(powers[2]);
  await until(() => wren.link.room.id !== old);
  await expect(guest({ room: old })).rejects.toThrow('Its host has renewed it');

  // All three last when the room has closed, and in the party's other rooms.
  const { instance, room } = wren.link;
  await ash.link.leave();
  await wren.join({ room: room.id, mode: 'groups' });
  await until(() => log().includes(`"room":"${instance}","mode":"city","msg":"closed"`));
  for (const { id } of [room, wren.link.room]) {
    await expect(pest.join({ room: id })).rejects.toMatchObject({ fault: 'removed' });
    await expect(guest({ room: id })).rejects.toThrow('locked');
    await ash.join({ room: id });
  }
  await wren.do({ type: 'lock', on: false });
  expect((await invitedBy(wren)).view.mode.seats).toHaveLength(3);
});

test('nobody has powers in a public City', async () => {
  const first = await guest({ open: 'public' });
  expect(await first.try({ type: 'lock', on: true })).toBe('A public City belongs to everyone.');
});

test('a match that has begun, or is locked, is not offered', async () => {
  const ash = await guest({ mode: 'tribes', open: 'public' });
  const isListed = async () => (await listed()).includes(ash.link.room.id);
  expect(await isListed()).toBe(true);
  await ash.do({ type: 'lock', on: true });
  await until(async () => !(await isListed()));
  await ash.do({ type: 'lock', on: false });
  await until(isListed);
  await ash.do({ type: 'add-bot' });
  await ash.do({ type: 'start' });
  await until(async () => ash.view.mode.phase === 'playing' && !(await isListed()));
});

test('a world that a character has reached can be entered, with whoever is there, and no other', async () => {
  const [ash, wren, novice] = [await Person.arrive(url), await Person.arrive(url), await Person.arrive(url)];
  const ocean = CAMPAIGN.levels.findIndex(({ place }) => place === 'ocean');
  for (const person of [ash, wren]) await storeCharacter(data, person, veteran('scout', 3, ocean));
  await expect(novice.join({ mode: 'casual', world: 'void' })).rejects.toThrow('has not reached that world');
  await expect(novice.join({ mode: 'casual', world: 'moon' })).rejects.toThrow('no such world');
  for (const person of [ash, wren]) await person.join({ mode: 'casual', world: 'desert' });
  await until(() => [ash, wren].every(({ view }) => view.zone.id === 'desert'));
  expect(wren.link.instance).toBe(ash.link.instance);
});

test('a ping reaches friends, but not those who have muted its sender', async () => {
  const ash = await guest({ open: 'private' });
  const [wren, deaf] = [await invitedBy(ash), await invitedBy(ash)];
  await deaf.do({ type: 'mute', name: ash.profile.name, on: true });
  expect(await ash.try({ type: 'ping', x: 4000, y: 0 })).toBe('There is nothing there.');
  await ash.do({ type: 'ping', x: 60, y: 50 });
  await Promise.all([wren, deaf].map((person) => person.do({ type: 'chat', text: 'Yes.' })));
  expect([wren.notices, deaf.notices]).toEqual([
    [{ type: 'ping', name: ash.profile.name, zone: 'city', x: 60, y: 50 }],
    [],
  ]);
});

test('bots count toward the limits of an address and of the server', async () => {
  for (const [flag, refusal] of [
    ['--per-address', 'People and bots from your address come to 6, which is the limit.'],
    ['--max-players', 'The server is too full for another bot.'],
  ]) {
    const server = await startServer({ flags: [flag, '6'] });
    const hosts = [
      await guest({ mode: 'tribes', open: 'private' }, server.url),
      await guest({ mode: 'casual' }, server.url),
    ];
    for (const host of [...hosts, ...hosts]) await host.do({ type: 'add-bot' });
    expect(await hosts[0].try({ type: 'add-bot' })).toBe(refusal);
    await hosts[1].do({ type: 'remove-bot' });
    await hosts[0].do({ type: 'add-bot' });
    await server.kill();
  }
});

test('signing out ends the seat of that browser, and of no other', async () => {
  const ash = await (await Person.arrive(url, 'Two Tabs')).join();
  const phone = new Connection(url);
  await phone.signIn('Two Tabs', PASSWORD);
  await phone.signOut();
  await ash.do({ type: 'chat', text: 'Hello!' });
  await ash.again().connection.signOut();
  expect((await until(() => ash.link.error)).fault).toBe('signed-out');
});

test('a new password needs the old one, and signs every other window out', async () => {
  const ash = await (await Person.arrive(url, 'Changeling')).join();
  const { connection } = ash.again();
  await expect(connection.changePassword('not the password', 'three odd words')).rejects.toThrow(
    'That is not your password.',
  );
  await expect(connection.changePassword(PASSWORD, 'changeling1')).rejects.toThrow('too easy to guess');
  await connection.changePassword(PASSWORD, 'three odd words');
  expect([(await until(() => ash.link.error)).fault, (await connection.profile()).name]).toEqual([
    'signed-out',
    'Changeling',
  ]);
  await expect(new Connection(url).signIn('Changeling', PASSWORD)).rejects.toThrow('is wrong');
  await new Connection(url).signIn('Changeling', 'three odd words');
});

test('neither Admin nor password is taken', async () => {
  await expect(new Connection(url).register('Admin', PASSWORD)).rejects.toThrow('kept for those who run the server');
  await expect(new Connection(url).register('Fern', 'password')).rejects.toThrow('too easy to guess');
});
