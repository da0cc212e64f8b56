// What an operator can do to a database, whether or not its server is running.
import { chmodSync, existsSync } from 'node:fs';
import { sql } from 'kysely';
import { quote } from '../core/options.ts';
import { hashPassword, randomText } from './passwords.ts';
import { accountNamed, restrict, type Account } from './store/accounts.ts';
import { openStore, type StoreOptions } from './store/open.ts';
import type { Store } from './store/tables.ts';

async function using<T>(options: StoreOptions, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(options, { mustExist: true });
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

/** Copies one moment of the embedded database. */
export async function backUp(options: StoreOptions, file: string): Promise<void> {
  if (options.database !== undefined) throw new Error('Back PostgreSQL up with its own pg_dump.');
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  await using(options, ({ db }) => sql`vacuum into ${file}`.execute(db));
  // It holds the hashes of passwords.
  chmodSync(file, 0o600);
}
