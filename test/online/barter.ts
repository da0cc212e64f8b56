// Three members pass their things around in the City while connections and servers fail.
import { expect } from 'vitest';
import { pick, shuffled, stream } from '../../src/core/random.ts';
import { PIECES } from '../../src/games/adventure/chapters/city/rules/pieces.ts';
import { TRADE_DONE } from '../../src/games/adventure/chapters/city/rules/trade.ts';
import { openExisting } from '../../src/online/server/store/open.ts';
import { readCharacter, readPlot } from '../../src/online/server/store/packed.ts';
import { totals } from '../adventure/ledger.ts';
import { Person, haggle, startServer, until } from './server.ts';

const GOODS = ['coin', 'apple', 'plum'];
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One moment of the database: all goods wherever they are kept, with what is built at its price, and each account's coins. */
export async function audit(options) {
  const { db } = await openExisting(options, { anyFormat: true });
  const rows = await db
    .selectFrom('accounts')
    .innerJoin('characters', 'characters.account', 'accounts.id')
    .select(['name', 'plot', 'data'])
    .select((is) => is.selectFrom('pledges').select(is.fn.countAll().as('all')).as('trades'))
    .execute()
    .finally(() => db.destroy());
  const owned = rows.map(({ name, plot, data }) => {
    const [{ past, parcels }, { chest, pieces }] = [readCharacter(data), readPlot(plot)];
    const built = pieces.map(({ piece }) => ({ item: 'coin', count: PIECES.get(piece).price }));
    const stacks = [{ item: 'coin', count: past.purse.coin ?? 0 }, ...built, ...past.bag, ...parcels, ...chest];
    return [name, stacks.filter(({ item }) => GOODS.includes(item))];
  });
  return {
    goods: totals(owned.flatMap(([, stacks]) => stacks)),
    coins: Object.fromEntries(owned.map(([name, stacks]) => [name, totals(stacks).coin ?? 0])),
    trades: Number(rows[0].trades),
  };
}

async function go(person, lot?) {
  await until(async () => !(await person.try({ type: 'go', lot })));
}

/** Builds a chest if there is none, and moves a thing into it or out of it. */
async function useChest(person, random) {
  await go(person, person.detail.plot.lot);
  const { x, y } = person.view.hero;
  await person.try({ type: 'build', piece: 'chest', x, y: y - 1 });
  if (!person.view.props.some((prop) => prop.kind === 'plot-chest' && prop.x === x && prop.y === y - 1)) return;
  await person.do({ type: 'move', direction: 'north' });
  if (person.view.dialog.options.every(({ label }) => !label.startsWith('Take')) || pick(random, [true, false]))
    await person.do({ type: 'choose', option: 'store' });
  const option = person.view.dialog.options.find(({ label }) => /^(Store|Take) (?!things)/.test(label));
  if (option) await person.do(option.command);
}

/** Brings parcels back into the bag, so that goods keep going round. */
async function fetchParcels(person) {
  await go(person);
  const box = await until(() => person.view.props.find(({ kind }) => kind === 'postbox'));
  for (let steps = 0; !person.view.dialog && steps < 30; steps++) {
    const { x } = person.view.hero;
    await person.try({
      type: 'move',
      direction: x < box.x - 1 || person.view.hero.y === box.y ? 'east' : 'north',
      slide: 'east',
    });
  }
  for (
    let option;
    (option = person.view.dialog?.options.find(({ label, disabled }) => label.startsWith('Take') && !disabled));
  )
    await person.do(option.command);
}

export const MISHAPS = ['kill', 'second sign-in', 'drop', 'kill', 'leave', 'kill once confirmed', 'reload', 'shutdown'];

/** Returns how often each thing happened. */
export async function barter(rounds, mishaps = MISHAPS) {
  const flags = ['--per-address', '1000'];
  let server = await startServer({ flags });
  const { data, port, url } = server;
  const random = stream('barter', 'mishaps');
  const people = [];
  // The server hashes one password at a time, and on a busy machine the last of three could outwait its request.
  for (const name of ['Ash', 'Wren', 'Moss']) people.push(await (await Person.arrive(url, name)).join());
  let before = await audit({ data });
  const { goods } = before;
  const tally = { confirmed: 0, storedUnconfirmed: 0, undone: 0, chests: 0, drops: 0 };
  const restart = async (signal?) => {
    await server.kill(signal);
    expect(server.log()).not.toContain('"level":50');
    expect((await audit({ data })).goods).toEqual(goods);
    server = await startServer({ data, port, flags });
    await until(() => people.every(({ link }) => link.status === 'playing'));
  };

  for (let round = 0; round < rounds; round++) {
    const [buyer, seller, third] = shuffled(random, people).sort(
      (a, b) => Number(b.count('coin') > 0) - Number(a.count('coin') > 0),
    );
    const mishap = mishaps[round % mishaps.length];
    const errand =
      round % 4 === 3 && third.detail.parcels > 0
        ? fetchParcels(third)
        : useChest(third, random).then(() => tally.chests++);
    await Promise.all([errand, go(buyer), go(seller)]);
    // It lands beside the others, one of whom picks it up unless the mishap comes first.
    if (buyer.view.hero.bag.length > 0) await buyer.do({ type: 'drop', index: 0 }).then(() => tally.drops++);
    const stacks = seller.view.hero.bag.length > 0 ? [{ index: 0, count: 1 }] : [];
    const accept = await haggle(buyer, seller, { coins: 1 }, { stacks });

    for (const person of people) person.events.length = 0;
    const witnesses = [buyer, seller];
    const isConfirmed = () => witnesses.some((person) => person.timesTold(TRADE_DONE) > 0);
    seller.link.send(accept);
    await (mishap === 'kill once confirmed'
      ? until(isConfirmed)
      : pause(pick(random, [0, 5, 10, 15, 20, 25, 30, 40, 60])));
    const victim = pick(random, [buyer, seller]);
    if (mishap.startsWith('kill')) await restart();
    else if (mishap === 'shutdown') await restart('SIGTERM');
    else if (mishap === 'drop') victim.link.drop({ resume: true });
    else {
      if (mishap === 'leave') await victim.link.leave();
      if (mishap === 'reload') victim.link.drop();
      // By way of another room, so that the character has to change hands.
      const other = await victim.again().join(mishap === 'second sign-in' ? { open: 'private' } : {});
      witnesses.push((people[people.indexOf(victim)] = await other.join({ room: third.link.room.id })));
    }
    for (const person of people)
      await until(async () => (await person.try({ type: 'trade-cancel' })) === 'You are not trading.');

    const after = await audit({ data });
    const made = after.trades - before.trades;
    const [from, to] = [buyer.profile.name, seller.profile.name];
    const context = `round ${round}, ${mishap}`;
    expect(after.goods, context).toEqual(goods);
    expect(isConfirmed() ? [1] : [0, 1], context).toContain(made);
    expect(after.coins, context).toEqual({
      ...before.coins,
      [from]: before.coins[from] - made,
      [to]: before.coins[to] + made,
    });
    tally[isConfirmed() ? 'confirmed' : made ? 'storedUnconfirmed' : 'undone']++;
    before = after;
  }
  await server.kill('SIGTERM');
  expect((await audit({ data })).goods).toEqual(goods);
  return tally;
}
