import { expect, test } from 'vitest';
import { TRADE_DONE } from '../src/games/adventure/chapters/city/rules/trade.ts';
import { seatBot } from '../src/games/adventure/chapters/seats.ts';
import { Connection } from '../src/online/net/connection.ts';
import { PASSWORD, Person, haggle, startServer, until } from './online/server.ts';

const { url, log } = await startServer({ flags: ['--per-address', '100'] });
const inCity = async (name?) => (await Person.arrive(url, name)).join();

test('two members meet in the City and trade, and one reloads and carries on', async () => {
  const ash = await (await Person.arrive(url, 'Ash')).join({ open: 'private' });
  const wren = await (await Person.arrive(url, 'Wren')).join({ room: ash.link.room.id });
  await until(() => ash.view.actors.some(({ id }) => id === wren.view.hero.id));
  await wren.do(await haggle(ash, wren, { stacks: [{ index: 0, count: 2 }] }, { coins: 5 }));
  await until(() => ash.timesTold(TRADE_DONE) && wren.timesTold(TRADE_DONE));
  expect([ash.count('apple'), ash.count('coin'), wren.count('apple'), wren.count('coin')]).toEqual([1, 25, 5, 15]);

  await wren.do({ type: 'move', direction: 'south' });
  const { id, x, y } = wren.view.hero;
  wren.link.drop();
  await until(() => ash.view.mode.seats.find((seat) => seat.id === id).isAway);
  const reloaded = wren.again();
  await reloaded.join((await reloaded.connection.profile()).seat);
  expect(reloaded.view.hero).toMatchObject({ id, x, y });
  await reloaded.do({ type: 'drop', index: 1 });
  await reloaded.link.leave();
  await reloaded.join();
  expect([reloaded.count('apple'), reloaded.detail.parcels]).toEqual([5, 1]);
});

test('a dropped link comes back by itself, and what was sent is done once', async () => {
  const guest = await inCity();
  const { link } = guest;
  const statuses = [];
  link.onStatus((status) => statuses.push(status));
  link.send({ type: 'drop', index: 0 });
  link.drop({ resume: true });
  await until(() => statuses.length === 2 && link.pending.length === 0);
  expect([statuses, guest.count('apple'), guest.count('plum')]).toEqual([['resuming', 'playing'], 0, 2]);
});

test('a second sign-in replaces the first, in the same room or another', async () => {
  const first = await inCity();
  await first.do({ type: 'drop', index: 0 });
  const second = await first.again().join();
  const third = await first.again().join({ mode: 'casual' });
  await until(() => first.link.error && second.link.error);
  expect([first.link.error.fault, second.link.error.fault]).toEqual(['replaced', 'replaced']);
  expect([third.view.mode.id, third.count('apple'), third.count('plum')]).toEqual(['casual', 0, 2]);
});

test('a private room is found only by invitation, and its host alone calls bots', async () => {
  const host = await (await Person.arrive(url)).join({ mode: 'casual', open: 'private' });
  const { id } = host.link.room;
  const friend = await (await Person.arrive(url)).join({ room: id });
  expect((await new Connection(url).lobby()).rooms.map((room) => room.id)).not.toContain(id);
  expect(await friend.try({ type: 'add-bot' })).toBe('Only the host can do that.');
  await host.do({ type: 'add-bot' });
  const bot = host.view.mode.seats.find(({ kind }) => kind === 'bot');
  const whereIs = () =>
    JSON.stringify(host.view.actors.filter((actor) => actor.id === bot.id).map(({ x, y }) => [x, y]));
  const start = whereIs();
  // A bot stays by its host, who must lead the way.
  host.playAs(seatBot('casual', 'host'));
  await until(() => whereIs() !== start);
  await expect(friend.join({ room: 'no-such-room' })).rejects.toMatchObject({ fault: 'gone' });
});

test('chat stays text, and a mute lasts', async () => {
  const loud = await (await Person.arrive(url, '<b>Loud</b>')).join({ open: 'private' });
  const quiet = await (await Person.arrive(url)).join({ room: loud.link.room.id });
  await loud.do({ type: 'chat', text: '<img src=x>\u001b[2J\u202e hi' });
  await until(() => quiet.chat.length > 0);
  expect(quiet.chat).toEqual([{ hero: loud.view.hero.id, name: '<b>Loud</b>', text: '<img src=x> [2J hi' }]);
  expect(await loud.try({ type: 'chat', text: 'a'.repeat(201) })).toBe('A line has at most 200 characters.');

  expect(loud.link.send({ type: 'chat', text: 'a'.repeat(5000) })).toBeUndefined();

  await quiet.do({ type: 'mute', name: '<b>Loud</b>', on: true });
  await quiet.link.leave();
  await quiet.join({ room: loud.link.room.id });
  await loud.do({ type: 'chat', text: 'unheard' });
  await quiet.do({ type: 'chat', text: 'heard' });
  expect(quiet.chat.slice(1).map(({ text }) => text)).toEqual(['heard']);
});

test('an account has four characters, and a guest one Scout', async () => {
  const { connection, profile } = await Person.arrive(url);
  expect(profile).toMatchObject({ isGuest: true, characters: [{ class: 'scout', level: 1 }] });
  await expect(connection.addCharacter('mage')).rejects.toThrow('A guest has one Scout');
  await expect(connection.register('Moss', 'short')).rejects.toThrow('A password has 8 to 200');
  await expect(connection.register('Guest 12', PASSWORD)).rejects.toThrow('kept for guests');
  expect((await connection.register('Moss', PASSWORD)).characters).toEqual(profile.characters);
  await Promise.allSettled(['knight', 'mage', 'hunter', 'mage'].map((each) => connection.addCharacter(each)));

  const elsewhere = new Connection(url);
  await expect(elsewhere.register('m-o-s-s', PASSWORD)).rejects.toThrow('That name is taken.');
  await expect(elsewhere.signIn('Moss', 'not the password')).rejects.toThrow('is wrong');
  const { characters } = await elsewhere.signIn('moss', PASSWORD);
  expect(characters).toHaveLength(4);
  const link = await elsewhere.join({ character: characters[1].id });
  expect(link.view.hero).toMatchObject({ name: 'Moss', class: characters[1].class });
  await expect(elsewhere.deleteCharacter(characters[1].id)).rejects.toThrow('in play');
  await link.leave();
  expect((await elsewhere.deleteCharacter(characters[1].id)).characters).toHaveLength(3);
  const { token } = elsewhere;
  await elsewhere.signOut();
  await expect(new Connection(url, token).profile()).rejects.toMatchObject({ fault: 'signed-out' });
});

test('the log is JSON lines, with no error and no password', () => {
  const lines = log()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([lines.filter(({ level }) => level >= 50), log().includes(PASSWORD)]).toEqual([[], false]);
  expect(lines.map(({ msg }) => msg)).toContain('joined');
});
