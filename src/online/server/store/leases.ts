// One room at a time holds an account, with its characters and its plot. Every write of theirs checks the lease's epoch.
import { sql, type Kysely, type RawBuilder, type Selectable, type UpdateQueryBuilder, type UpdateResult } from 'kysely';
import { OnlineError } from '../../net/faults.ts';
import { writeAdventure, type AdventureChange } from './adventures.ts';
import type { Store, Tables } from './tables.ts';

export const LEASE_MS = 15_000;

export interface Lease {
  readonly account: string;
  readonly character: string;
  readonly epoch: number;
}

export interface Letter {
  readonly id: string;
  readonly character: string;
  readonly stacks: Uint8Array;
}

export interface Belongings {
  readonly lease: Lease;
  readonly data: Uint8Array;
  readonly plot: Uint8Array | null;
  readonly mail: readonly Letter[];
  readonly muted: readonly string[];
}

/** One account's part of a commit. What has not changed is left out. */
export interface Entry {
  readonly lease: Lease;
  readonly hero?: { readonly data: Uint8Array; readonly level: number };
  readonly plot?: Uint8Array;
  /** The ids of the letters whose contents the hero now has. */
  readonly claimed?: readonly string[];
}

export interface Commit {
  readonly room: string;
  readonly entries: readonly Entry[];
  readonly letters?: readonly Letter[];
  readonly pledges?: readonly { readonly id: string; readonly record: string }[];
  readonly adventure?: AdventureChange;
}

const STANDING = ['id', 'name', 'stamp', 'is_banned', 'is_muted', 'kicked_until'] as const;

export interface Receipt {
  /** What an operator or a moderator may have changed. */
  readonly accounts: readonly Pick<Selectable<Tables['accounts']>, (typeof STANDING)[number]>[];
  /** What waits for the room's characters. */
  readonly mail: readonly Letter[];
}

export class LeaseLostError extends Error {
  override name = 'LeaseLostError';
}

export function mailFor(db: Kysely<Tables>, characters: readonly string[]): Promise<Letter[]> {
  const waiting = db.selectFrom('mail').select(['id', 'character', 'stacks']).where('is_claimed', '=', 0);
  return waiting.where('character', 'in', characters).orderBy('sent_at').execute();
}

/** Returns nothing while a room holds the account, even if its time has run out: see `expire`. */
export function acquire(
  { db, time }: Store,
  room: string,
  account: string,
  character: string,
): Promise<Belongings | undefined> {
  return db.transaction().execute(async (within) => {
    const held = await within
      .updateTable('accounts')
      .set((is) => ({
        room,
        playing: character,
        epoch: is('epoch', '+', 1),
        leased_until: time(LEASE_MS),
        seen_at: time(),
      }))
      .where('id', '=', account)
      .where('room', 'is', null)
      .returning(['epoch', 'plot'])
      .executeTakeFirst();
    if (!held) return undefined;
    const { data } = await within
      .selectFrom('characters')
      .select('data')
      .where('id', '=', character)
      .where('account', '=', account)
      .executeTakeFirstOrThrow(() => new OnlineError('refused', 'You have no such character.'));
    const mutes = await within.selectFrom('mutes').select('name').where('account', '=', account).execute();
    const lease = { account, character, epoch: held.epoch };
    return {
      lease,
      data,
      plot: held.plot,
      mail: await mailFor(within, [character]),
      muted: mutes.map(({ name }) => name),
    };
  });
}

/** Stores all or nothing, and renews each lease. Making the same commit twice changes nothing more. */
export function commit(
  store: Store,
  { room, entries, letters = [], pledges = [], adventure }: Commit,
): Promise<Receipt> {
  const { db, time } = store;
  return db.transaction().execute(async (within) => {
    if (letters.length > 0) {
      const rows = letters.map((letter) => ({ ...letter, sent_at: time() }));
      await within
        .insertInto('mail')
        .values(rows)
        .onConflict((clash) => clash.doNothing())
        .execute();
    }
    if (pledges.length > 0) {
      const rows = pledges.map((pledge) => ({ ...pledge, made_at: time() }));
      await within
        .insertInto('pledges')
        .values(rows)
        .onConflict((clash) => clash.doNothing())
        .execute();
    }
    if (entries.length === 0) return { accounts: [], mail: [] };

    // This also locks the rows, so that no lease changes hands between the check and the writes.
    const accounts = await within
      .updateTable('accounts')
      .set({ room, leased_until: time(LEASE_MS), seen_at: time() })
      .where(
        'id',
        'in',
        entries.map(({ lease }) => lease.account),
      )
      .returning([...STANDING, 'epoch'])
      .execute();
    for (const { lease, hero, plot, claimed = [] } of entries) {
      if (accounts.find(({ id }) => id === lease.account)?.epoch !== lease.epoch)
        throw new LeaseLostError(`The lease on the account ${lease.account} is lost.`);
      if (hero) await within.updateTable('characters').set(hero).where('id', '=', lease.character).execute();
      if (claimed.length > 0)
        await within.updateTable('mail').set({ is_claimed: 1 }).where('id', 'in', claimed).execute();
      if (plot) await within.updateTable('accounts').set({ plot }).where('id', '=', lease.account).execute();
    }
    if (adventure && !(await writeAdventure({ ...store, db: within }, room, adventure)))
      throw new LeaseLostError(`The adventure ${adventure.room} has been opened elsewhere.`);
    return {
      accounts,
      mail: await mailFor(
        within,
        entries.map(({ lease }) => lease.character),
      ),
    };
  });
}

/** Frees accounts as they were last stored. Whoever held them can write no more. */
function free({ db }: Store): UpdateQueryBuilder<Tables, 'accounts', 'accounts', UpdateResult> {
  return db
    .updateTable('accounts')
    .set((is) => ({ room: null, playing: null, leased_until: 0, epoch: is('epoch', '+', 1) }));
}

/** This follows a commit, and is no part of it: a commit must be safe to repeat, and a freed account may be taken at once. */
export async function release(store: Store, leases: readonly Lease[]): Promise<void> {
  await free(store)
    .where((is) => is.or(leases.map(({ account, epoch }) => is.and({ id: account, epoch }))))
    .execute();
}

/** Frees all of a room's accounts, or one of them. */
export async function revoke(store: Store, room: string, account?: string): Promise<void> {
  const held = free(store).where('room', '=', room);
  await (account === undefined ? held : held.where('id', '=', account)).execute();
}

export async function revokeAll(store: Store): Promise<void> {
  await free(store).where('room', 'is not', null).execute();
}

/** A lease that seems to run for much longer than any can was made before the clock was set back. */
export function isCurrent({ time }: Store): RawBuilder<boolean> {
  return sql`(leased_until between ${time()} and ${time(2 * LEASE_MS)})`;
}

/** Frees an account whose lease has run out. Ask its room first: when the clock jumps, every lease seems to have. */
export async function expire(store: Store, room: string, account: string): Promise<void> {
  await free(store)
    .where('id', '=', account)
    .where('room', '=', room)
    .where((is) => is.not(isCurrent(store)))
    .execute();
}

/** Whether a room still stores anyone, whatever the lobby says of it. */
export async function isHolding(store: Store, room: string): Promise<boolean> {
  const held = store.db.selectFrom('accounts').select('id').where('room', '=', room).where(isCurrent(store));
  return (await held.limit(1).executeTakeFirst()) !== undefined;
}

/** The room that holds an account, the character that is in it, and whether the lease still has time. */
export async function holderOf(
  store: Store,
  account: string,
): Promise<{ room: string; character: string; isCurrent: boolean } | undefined> {
  const held = store.db.selectFrom('accounts').select(['room', 'playing', isCurrent(store).as('current')]);
  const row = await held.where('id', '=', account).executeTakeFirst();
  if (!row?.room || !row.playing) return undefined;
  return { room: row.room, character: row.playing, isCurrent: Boolean(row.current as boolean | number) };
}
