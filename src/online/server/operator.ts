// What an operator can do to a database, whether or not its server is running.
import { existsSync } from 'node:fs';
import { quote } from '../../core/options.ts';
import { wellFormedName } from './names.ts';
import { hashPassword, randomText } from './passwords.ts';
import { accountNamed, rename, restrict, setFlag, type Account } from './store/accounts.ts';
import { backupFault, backupPath, copyDatabase, rotate } from './store/backups.ts';
import { erase } from './store/erasure.ts';
import { isCurrent } from './store/leases.ts';
import { checkIntegrity, openExisting, type StoreOptions } from './store/open.ts';
import { standingOf, type Standing } from './store/reports.ts';
import type { Store } from './store/tables.ts';

async function using<T>(options: StoreOptions, work: (store: Store) => Promise<T>, anyFormat = false): Promise<T> {
  const store = await openExisting(options, { anyFormat });
  return work(store).finally(() => store.db.destroy());
}

function withAccount<T>(
  options: StoreOptions,
  name: string,
  work: (store: Store, account: Account) => Promise<T>,
): Promise<T> {
  return using(options, async (store) => {
    const account = await accountNamed(store, name);
    if (!account) throw new Error(`No account is named ${quote(name)}.`);
    return work(store, account);
  });
}

export function setBan(options: StoreOptions, name: string, isBanned: boolean): Promise<void> {
  return withAccount(options, name, async (store, { id, is_banned }) => {
    if (is_banned !== Number(isBanned)) await restrict(store, id, { is_banned: Number(isBanned) });
  });
}

/** Returns the new password. */
export function resetPassword(options: StoreOptions, name: string): Promise<string> {
  return withAccount(options, name, async (store, account) => {
    if (account.password === null) throw new Error(`${account.name} is a guest, and has no password.`);
    const password = randomText(12);
    await restrict(store, account.id, { password: await hashPassword(password) });
    return password;
  });
}

export function setModerator(options: StoreOptions, name: string, isOn: boolean): Promise<void> {
  return withAccount(options, name, (store, account) => {
    if (account.password === null) throw new Error(`${account.name} is a guest. A moderator must register first.`);
    return setFlag(store, account.id, 'is_moderator', isOn);
  });
}

/** The operator may give a name that players cannot take, such as Admin. */
export function renameAccount(options: StoreOptions, old: string, given: string): Promise<void> {
  return withAccount(options, old, async (store, account) => {
    const name = wellFormedName(given);
    const owner = await accountNamed(store, name);
    if (owner && owner.id !== account.id) throw new Error(`The name ${quote(name)} is taken, by ${quote(owner.name)}.`);
    await rename(store, account, name);
  });
}

export function eraseAccount(options: StoreOptions, name: string): Promise<void> {
  return withAccount(options, name, erase);
}

export interface AccountSummary extends Standing {
  readonly isOnline: boolean;
  readonly characters: number;
  /** In ISO 8601. */
  readonly lastSeen: string;
}

export function listAccounts(options: StoreOptions): Promise<AccountSummary[]> {
  return using(options, async (store) => {
    const rows = await store.db
      .selectFrom('accounts')
      .select(['name', 'password', 'is_moderator', 'is_muted', 'is_banned', 'seen_at', isCurrent(store).as('is_on')])
      .select((is) =>
        is
          .selectFrom('characters')
          .select(is.fn.countAll().as('all'))
          .whereRef('account', '=', 'accounts.id')
          .as('characters'),
      )
      .orderBy('name_key')
      .execute();
    return rows.map((row) => ({
      ...standingOf(row),
      isOnline: Boolean(row.is_on as boolean | number),
      characters: Number(row.characters),
      lastSeen: new Date(row.seen_at).toISOString(),
    }));
  });
}

/** A damaged database must never take the place of a sound backup. */
function soundly<T>(options: StoreOptions, file: string, copy: (store: Store) => Promise<T>): Promise<T> {
  const work = async (store: Store): Promise<T> => {
    await checkIntegrity(store).catch((error: unknown) => Promise.reject(backupFault(store, file, error)));
    return copy(store);
  };
  return using(options, work, true);
}

/** Copies one moment of the embedded database, in whatever format it has. */
export async function backUp(options: StoreOptions, file: string): Promise<void> {
  if (options.database !== undefined) throw new Error('Back PostgreSQL up with its own pg_dump.');
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  await soundly(options, file, (store) => copyDatabase(store, file));
}

/** Makes today's backup, unless there is one, and returns its path. It has a connection of its own, so play goes on. */
export async function backUpDaily(options: StoreOptions): Promise<string | undefined> {
  const { data, backups = 0 } = options;
  const file = backupPath(data, 'daily');
  if (backups === 0 || existsSync(file)) return undefined;
  return soundly(options, file, (store) => rotate(store, data, 'daily', backups));
}
