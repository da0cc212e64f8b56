import { randomText } from '../passwords.ts';
import { accountOf, addAccount, issueToken } from './accounts.ts';
import { addCharacter, charactersOf } from './characters.ts';
import { mailFor } from './leases.ts';
import type { Store } from './tables.ts';

/** Makes the reads and writes of a new guest, deletes the guest, and commits. A full disk still answers a mere `select`. */
export function probe(store: Store): Promise<void> {
  return store.db.transaction().execute(async (db) => {
    const within = { ...store, db };
    const { id } = (await addAccount(within, `Health check ${randomText()}`, null))!;
    await addCharacter(within, id, 'scout');
    await accountOf(within, await issueToken(within, id));
    await mailFor(
      db,
      (await charactersOf(within, id)).map((character) => character.id),
    );
    await db.deleteFrom('accounts').where('id', '=', id).execute();
  });
}
