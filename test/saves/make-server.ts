// Plays on an empty server as four people would, and prints what each of them then has. README.md tells how to run it.
import { setTimeout as sleep } from 'node:timers/promises';
import { seatBot } from '../../src/games/adventure/chapters/seats.ts';
import { Connection } from '../../src/online/net/connection.ts';
import { belongingsOf } from './holdings.ts';

const [address] = process.argv.slice(2);

async function arrive(name?, ...classes) {
  const connection = new Connection(address);
  await connection.guest();
  if (name) await connection.register(name, 'a long password');
  for (const each of classes) await connection.addCharacter(each);
  return connection;
}

async function join(connection, request = {}, index = 0) {
  return connection.join({ character: (await connection.profile()).characters[index].id, ...request });
}

async function send(link, ...commands) {
  for (const command of commands) {
    link.send(command);
    await sleep(1000);
  }
}

/** Lets a bot play until `isDone`. */
async function play(link, isDone) {
  const bot = seatBot(link.view.mode.id, 'fixture');
  for (; !isDone(link.view); await sleep(50)) {
    const command = link.pending.length === 0 && bot.act(link.view, () => []);
    if (command) link.send(command);
  }
}

const people = [await arrive('Ash', 'mage'), await arrive('Wren', 'knight', 'hunter'), await arrive('Moss')];
people.push(await arrive());
const [ash, wren, moss, guest] = await Promise.all(people.map((person) => join(person)));

// A trade, a mute, and a plot with a chest that holds something.
await send(ash, { type: 'trade-ask', hero: wren.view.hero.id });
await send(wren, { type: 'trade-ask', hero: ash.view.hero.id }, { type: 'trade-offer', stacks: [], coins: 5 });
await send(ash, { type: 'trade-offer', stacks: [{ index: 0, count: 2 }], coins: 0 });
for (const link of [ash, wren])
  await send(link, { type: 'trade-accept', version: link.view.mode.detail.trade.version });
await send(ash, { type: 'mute', name: 'Moss', on: true }, { type: 'go', lot: ash.view.mode.detail.plot.lot });
const { x, y } = ash.view.hero;
await send(
  ash,
  { type: 'build', piece: 'chest', x, y: y - 1 },
  { type: 'build', piece: 'brick-wall', x: x + 1, y: y - 1 },
);
await send(ash, { type: 'move', direction: 'north' }, { type: 'choose', option: 'store' });
await send(ash, ash.view.dialog.options.find(({ label }) => label.startsWith('Store Plum')).command);
await Promise.all([ash, wren, moss].map((link) => link.leave()));
// What is dropped and left becomes a parcel.
await send(guest, { type: 'drop', index: 0 });
await guest.leave();

const mage = await join(people[0], { mode: 'casual', open: 'private' }, 1);
await play(mage, ({ hero }) => hero.earned >= 5 && !hero.fate);
await mage.leave();

const holdings = [];
for (const connection of people) {
  const { name, isGuest, characters } = await connection.profile();
  const heroes = [];
  for (let index = 0; index < characters.length; index++) {
    const link = await join(connection, { open: 'private' }, index);
    heroes.push(belongingsOf(link.frame));
    await link.leave();
  }
  holdings.push({ name, isGuest, token: connection.token, heroes });
}

// Wren's Knight finds a weapon and wins a match by default, and the prize is left in the mail.
const winner = await join(people[1], { mode: 'free-for-all', open: 'private' }, 1);
const loser = await join(people[2], { room: winner.room.id });
await send(winner, { type: 'start' });
await play(winner, ({ mode, hero }) => mode.phase !== 'gathering' && (hero.worn.weapon || mode.ending));
await loser.leave();
await sleep(1000);
holdings[1].heroes[1].inTheMail = winner.view.mode.prizes.map(({ item, count }) => ({ item, count }));
await winner.leave();

console.log(JSON.stringify(holdings));
