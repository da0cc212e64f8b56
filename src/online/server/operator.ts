// What an operator can do to a database, whether or not its server is running.
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { sql } from 'kysely';
import { quote } from '../../core/options.ts';
import { hashPassword, randomText } from './passwords.ts';
import { accountNamed, restrict, type Account } from './store/accounts.ts';
import { reasonOf } from './store/monitor.ts';
import { checkIntegrity, openExisting, type StoreOptions } from './store/open.ts';
import type { Store } from './store/tables.ts';

async function using<T>(options: StoreOptions, work: (store: Store) => Promise<T>, anyFormat = false): Promise<T> {
  const store = await openExisting(options, { anyFormat });
  return work(store).finally(() => store.db.destroy());
}

async function named(store: Store, name: string): Promise<Account> {
  const account = await accountNamed(store, name);
  if (!account) throw new Error(`No account is named ${quote(name)}.`);
  return account;
}

export function setBan(options: StoreOptions, name: string, isBanned: boolean): Promise<void> {
  return using(options, async (store) => {
    const { id, is_banned } = await named(store, name);
    if (is_banned !== Number(isBanned)) await restrict(store, id, { is_banned: Number(isBanned) });
  });
}

/** Returns the new password. */
export function resetPassword(options: StoreOptions, name: string): Promise<string> {
  return using(options, async (store) => {
    const account = await named(store, name);
    if (account.password === null) throw new Error(`${account.name} is a guest, and has no password.`);
    const password = randomText(12);
    await restrict(store, account.id, { password: await hashPassword(password) });
    return password;
  });
}

/** The copy gets its name only once it is whole and on disk, so a failure leaves nothing that looks like a backup. */
async function copy(store: Store, file: string): Promise<void> {
  const partial = `${file}.${randomText(6)}.partial`;
  try {
    await checkIntegrity(store);
    // It holds the hashes of passwords.
    const handle = openSync(partial, 'wx', 0o600);
    try {
      await store.monitor.longJob(() => sql`vacuum into ${partial}`.execute(store.db));
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(partial, file);
  } catch (error) {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
    const why = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such folder' : reasonOf(error);
    throw new Error(`Cannot back up the database ${store.monitor.place} to ${file}: ${why}.`, { cause: error });
  }
}

/** Copies one moment of the embedded database, in whatever format it has. */
export async function backUp(options: StoreOptions, file: string): Promise<void> {
  if (options.database !== undefined) throw new Error('Back PostgreSQL up with its own pg_dump.');
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  await using(options, (store) => copy(store, file), true);
}
