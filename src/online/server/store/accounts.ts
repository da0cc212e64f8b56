import { randomInt } from 'node:crypto';
import type { Selectable } from 'kysely';
import { OnlineError } from '../../net/faults.ts';
import { hashToken, randomText } from '../passwords.ts';
import { tokenExpiry } from './sweep.ts';
import { DAY_MS, type Store, type Tables } from './tables.ts';

const MOST_TOKENS = 10;

const FIELDS = ['id', 'name', 'password', 'is_banned', 'is_moderator', 'is_muted', 'kicked_until', 'stamp'] as const;
export type Account = Pick<Selectable<Tables['accounts']>, (typeof FIELDS)[number]>;

/** Names that differ only in case, spaces and signs are one name. */
export function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

export function accountNamed({ db }: Store, name: string): Promise<Account | undefined> {
  return db.selectFrom('accounts').select(FIELDS).where('name_key', '=', keyOf(name)).executeTakeFirst();
}

/** Returns nothing if the name is taken. */
export function addAccount({ db, time }: Store, name: string, password: string | null): Promise<Account | undefined> {
  return db
    .insertInto('accounts')
    .values({ id: randomText(), name, name_key: keyOf(name), password, seen_at: time() })
    .onConflict((clash) => clash.doNothing())
    .returning(FIELDS)
    .executeTakeFirst();
}

export async function addGuest(store: Store): Promise<Account> {
  for (let below = 10_000; ; below *= 10) {
    const guest = await addAccount(store, `Guest ${randomInt(below / 10, below)}`, null);
    if (guest) return guest;
  }
}

/** Returns nothing if the name is taken, or the account is no longer a guest's. */
export function promoteGuest(
  store: Store,
  guest: string,
  name: string,
  password: string,
): Promise<Account | undefined> {
  return store.db
    .updateTable('accounts')
    .set({ name, name_key: keyOf(name), password })
    .where('id', '=', guest)
    .where('password', 'is', null)
    .where((is) =>
      is.not(
        is.exists(is.selectFrom('accounts as other').select('other.id').where('other.name_key', '=', keyOf(name))),
      ),
    )
    .returning(FIELDS)
    .executeTakeFirst();
}

export async function issueToken(store: Store, account: string): Promise<string> {
  const { db } = store;
  const token = randomText(32);
  const newest = db.selectFrom('tokens').select('hash').where('account', '=', account).orderBy('expires_at', 'desc');
  await db
    .deleteFrom('tokens')
    .where('account', '=', account)
    .where('hash', 'not in', newest.limit(MOST_TOKENS - 1))
    .execute();
  await db
    .insertInto('tokens')
    .values({ hash: hashToken(token), account, expires_at: tokenExpiry(store) })
    .execute();
  return token;
}

/** Using a token prolongs it. A guest's is good until it is swept: a guest who is signed out by a wrong clock has no way back. */
export async function accountOf(store: Store, token: string): Promise<Account> {
  const { db, time } = store;
  const hash = hashToken(token);
  const account = await db
    .selectFrom('tokens')
    .innerJoin('accounts', 'accounts.id', 'tokens.account')
    .select(FIELDS)
    .where('hash', '=', hash)
    .where((is) => is('expires_at', '>', time()).or('password', 'is', null))
    .executeTakeFirstOrThrow(() => new OnlineError('signed-out'));
  if (account.is_banned) throw new OnlineError('banned');
  const prolong = db.updateTable('tokens').set({ expires_at: tokenExpiry(store) });
  await prolong.where('hash', '=', hash).where('expires_at', '<', tokenExpiry(store, -DAY_MS)).execute();
  return account;
}

/** Returns the account that it was for. */
export async function dropToken({ db }: Store, token: string): Promise<string | undefined> {
  const dropped = db.deleteFrom('tokens').where('hash', '=', hashToken(token));
  return (await dropped.returning('account').executeTakeFirst())?.account;
}

/** A ban, a kick or a new password. Its room puts the account out at the next commit, and a new password signs it out everywhere. */
export function restrict(
  { db }: Store,
  account: string,
  change: { is_banned: number } | { kicked_until: number } | { password: string | null },
): Promise<void> {
  return db.transaction().execute(async (within) => {
    await within
      .updateTable('accounts')
      .set((is) => ({ ...change, stamp: is('stamp', '+', 1) }))
      .where('id', '=', account)
      .execute();
    if ('password' in change) await within.deleteFrom('tokens').where('account', '=', account).execute();
  });
}

export const KICK_MS = 120_000;

/** A kick that seems to last for longer than any can was made before the clock was set back. */
export function isKicked({ kicked_until }: Pick<Account, 'kicked_until'>): boolean {
  const left = kicked_until - Date.now();
  return left > 0 && left <= 2 * KICK_MS;
}

export async function setFlag(
  { db }: Store,
  id: string,
  flag: 'is_moderator' | 'is_muted',
  isOn: boolean,
): Promise<void> {
  await db.updateTable('accounts').set(flag, Number(isOn)).where('id', '=', id).execute();
}

export async function noteAddress({ db }: Store, id: string, from: string): Promise<void> {
  const address = hashToken(from);
  const update = db.updateTable('accounts').set({ address }).where('id', '=', id);
  await update.where((is) => is('address', '!=', address).or('address', 'is', null)).execute();
}

export async function isBannedAddress({ db }: Store, from: string): Promise<boolean> {
  const banned = db.selectFrom('accounts').select('id').where('is_banned', '=', 1);
  return (await banned.where('address', '=', hashToken(from)).executeTakeFirst()) !== undefined;
}

/** Those who have muted the account go on not hearing it. */
export function rename({ db }: Store, { id, name: old }: Account, name: string): Promise<void> {
  return db.transaction().execute(async (within) => {
    await within
      .updateTable('accounts')
      .set({ name, name_key: keyOf(name) })
      .where('id', '=', id)
      .execute();
    await within.deleteFrom('mutes').where('name', '=', name).where('name', '!=', old).execute();
    await within.updateTable('mutes').set({ name }).where('name', '=', old).execute();
  });
}

/** Those of some names that belong to accounts which are not banned. */
export async function inGoodStanding({ db }: Store, names: readonly string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const known = db.selectFrom('accounts').select('name').where('name_key', 'in', names.map(keyOf));
  return (await known.where('is_banned', '=', 0).execute()).map(({ name }) => name);
}

export async function setMute({ db }: Store, account: string, name: string, isOn: boolean): Promise<void> {
  if (isOn)
    await db
      .insertInto('mutes')
      .values({ account, name })
      .onConflict((clash) => clash.doNothing())
      .execute();
  else await db.deleteFrom('mutes').where('account', '=', account).where('name', '=', name).execute();
}
