import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { OnlineError } from '../../net/faults.ts';
import { restrict, type Account } from './accounts.ts';
import { dropOrphans } from './adventures.ts';
import { LEASE_MS, isCurrent } from './leases.ts';
import type { Store } from './tables.ts';

const RETRY_MS = 100;

/** Returns false while a room holds the account: that room would stop if it found the account gone. */
function eraseIfFree(store: Store, { id, name }: Account): Promise<boolean> {
  return store.db.transaction().execute(async (db) => {
    const characters = await db.selectFrom('characters').select('id').where('account', '=', id).execute();
    const parties = await db.selectFrom('regulars').select('party').where('account', '=', id).execute();
    // Its tokens, characters, shares, mutes and reports go with it.
    const erased = await db
      .deleteFrom('accounts')
      .where('id', '=', id)
      .where((is) => is.or([is('room', 'is', null), is.not(isCurrent(store))]))
      .returning('id')
      .executeTakeFirst();
    if (!erased) return !(await db.selectFrom('accounts').select('id').where('id', '=', id).executeTakeFirst());
    for (const character of characters) {
      await db.deleteFrom('mail').where('character', '=', character.id).execute();
      await db.deleteFrom('pledges').where('record', 'like', `%"${character.id}"%`).execute();
    }
    await db.deleteFrom('mutes').where('name', '=', name).execute();
    for (const { party } of parties) {
      const rooms = db.deleteFrom('rooms').where('party', '=', party);
      await rooms
        .where('party', 'not in', db.selectFrom('regulars').select('party').where('party', '=', party))
        .execute();
    }
    await dropOrphans(db);
    return true;
  });
}

/** Deletes an account and all that names it. `hurry` asks its room to put it out now, and not at its next commit. */
export async function erase(store: Store, account: Account, hurry?: () => Promise<void>): Promise<void> {
  const deadline = performance.now() + 2 * LEASE_MS;
  await restrict(store, account.id, { password: account.password });
  await hurry?.();
  while (!(await eraseIfFree(store, account))) {
    if (performance.now() > deadline) throw new OnlineError('busy', `${account.name} is still in play. Try again.`);
    await sleep(RETRY_MS);
  }
  // The embedded database's log would still hold the old pages.
  if (store.kind === 'libsql') await sql`pragma wal_checkpoint(truncate)`.execute(store.db);
}
