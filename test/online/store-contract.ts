// What both kinds of database must do.
import { expect, test } from 'vitest';
import { pack } from '../../src/core/pack.ts';
import { accountNamed, accountOf, addAccount, addGuest, issueToken } from '../../src/online/server/store/accounts.ts';
import { addCharacter, charactersOf } from '../../src/online/server/store/characters.ts';
import { LeaseLostError, acquire, commit, expire, holderOf, release } from '../../src/online/server/store/leases.ts';
import { StorageError } from '../../src/online/server/store/monitor.ts';
import { probe } from '../../src/online/server/store/probe.ts';
import { sweep } from '../../src/online/server/store/sweep.ts';
import { DAY_MS, type Store } from '../../src/online/server/store/tables.ts';

export function storeContract(store: Store) {
  const { db, time } = store;

  async function held(room) {
    const { id } = await addGuest(store);
    await addCharacter(store, id, 'scout');
    const [character] = await charactersOf(store, id);
    return (await acquire(store, room, id, character.id)).lease;
  }
  const levelOf = async ({ account }) => (await charactersOf(store, account))[0].level;
  const raising = (lease, level) => ({ lease, hero: { data: pack(level), level } });

  test('one room at a time holds an account, until it leaves', async () => {
    const lease = await held('first');
    const take = (room) => acquire(store, room, lease.account, lease.character);
    expect(await take('second')).toBeUndefined();
    await commit(store, { room: 'first', entries: [raising(lease, 7)] });
    await release(store, [lease]);
    const taken = (await Promise.all(['second', 'third', 'fourth'].map(take))).filter(Boolean);
    expect(taken.map(({ data }) => [...data])).toEqual([[...pack(7)]]);
    // A release that is repeated, since its answer was lost, leaves the next holder alone.
    await release(store, [lease]);
    expect(await holderOf(store, lease.account)).toMatchObject({ isCurrent: true });
  });

  test('a room whose lease has been taken stores nothing, for anyone', async () => {
    const [kept, lost] = [await held('slow'), await held('slow')];
    await db
      .updateTable('accounts')
      .set({ leased_until: time(-1) })
      .where('id', '=', lost.account)
      .execute();
    await expire(store, 'slow', lost.account);
    await acquire(store, 'quick', lost.account, lost.character);
    const late = { room: 'slow', entries: [raising(kept, 9), raising(lost, 9)], pledges: [{ id: 'late', record: '' }] };
    await expect(commit(store, late)).rejects.toThrow(LeaseLostError);
    expect([await levelOf(kept), await levelOf(lost), (await holderOf(store, lost.account)).room]).toEqual([
      1,
      1,
      'quick',
    ]);
    expect(await db.selectFrom('pledges').selectAll().where('id', '=', 'late').execute()).toEqual([]);
  });

  test.each([
    ['has time left', 29_000, 'dead'],
    ['has run out', -1, undefined],
    ['was made before the clock went back an hour', 3600_000, undefined],
  ])('a lease that %s expires only if it is not current', async (_, left, room) => {
    const { account } = await held('dead');
    await db
      .updateTable('accounts')
      .set({ leased_until: time(left) })
      .where('id', '=', account)
      .execute();
    await expire(store, 'dead', account);
    expect((await holderOf(store, account))?.room).toBe(room);
  });

  test('the health check leaves nothing behind', async () => {
    const rows = () =>
      Promise.all(['accounts', 'characters', 'tokens'].map((table) => db.selectFrom(table).selectAll().execute()));
    const before = await rows();
    await probe(store);
    expect(await rows()).toEqual(before);
  });

  test('a value that is refused is no fault of storage, and so is not tried for ever', async () => {
    const error = await addCharacter(store, 'nobody', 'scout').catch((thrown) => thrown);
    expect([error instanceof StorageError, error.message]).toEqual([false, expect.stringMatching(/foreign key/i)]);
  });

  test('a commit that is repeated records one trade and sends one prize, even after that is claimed', async () => {
    const lease = await held('room');
    const letters = [{ id: 'prize', character: lease.character, stacks: pack([]) }];
    const same = { room: 'room', entries: [{ lease }], letters, pledges: [{ id: 'trade', record: '' }] };
    await commit(store, same);
    expect((await commit(store, same)).mail).toHaveLength(1);
    await commit(store, { room: 'room', entries: [{ lease, claimed: ['prize'] }] });
    expect((await commit(store, same)).mail).toEqual([]);
    expect(await db.selectFrom('pledges').selectAll().where('id', '=', 'trade').execute()).toHaveLength(1);
  });

  test('tokens and guests expire after 30 idle days, and members stay', async () => {
    const accounts = [await addGuest(store), await addAccount(store, 'Sleeper', 'hash'), await addGuest(store)];
    const tokens = await Promise.all(accounts.map(({ id }) => issueToken(store, id)));
    const idle = accounts.slice(0, 2).map(({ id }) => id);
    await db
      .updateTable('accounts')
      .set({ seen_at: time(-31 * DAY_MS) })
      .where('id', 'in', idle)
      .execute();
    await db
      .updateTable('tokens')
      .set({ expires_at: time(-DAY_MS) })
      .where('account', 'in', idle)
      .execute();
    await expect(accountOf(store, tokens[1])).rejects.toMatchObject({ fault: 'signed-out' });
    await sweep(store);
    expect(await Promise.all(accounts.map(({ name }) => accountNamed(store, name)))).toEqual([
      undefined,
      ...accounts.slice(1),
    ]);
    expect(await accountOf(store, tokens[2])).toEqual(accounts[2]);
  });
}
