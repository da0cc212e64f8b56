// The records that let a room close and open again under one invitation, and who may come in.
import type { Selectable, Updateable } from 'kysely';
import { randomText } from '../passwords.ts';
import type { Store, Tables } from './tables.ts';

/** It may cross to another process as JSON. */
export type RoomRecord = Pick<Tables['rooms'], 'id' | 'invitation' | 'party' | 'mode' | 'is_private' | 'is_locked'>;
export type StoredRoom = Selectable<Tables['rooms']>;

/** It has no signs, which a messenger might leave off the end of a link. */
export const newInvitation = (): string => randomText(9).replace(/[-_]/g, 'x');

/** With `beside`, it is a further room of that one's party, and as private and as locked. */
export function newRecord(mode: string, isPrivate: boolean, beside?: RoomRecord): RoomRecord {
  const { party = randomText(), is_private = Number(isPrivate), is_locked = 0 } = beside ?? {};
  return { id: randomText(), invitation: newInvitation(), party, mode, is_private, is_locked };
}

export async function addRoom({ db, time }: Store, record: RoomRecord, instance: string): Promise<void> {
  await db
    .insertInto('rooms')
    .values({ ...record, instance, used_at: time() })
    .execute();
}

/** The one that was used last, of those that match. */
export function findRoom({ db }: Store, like: Partial<RoomRecord | StoredRoom>): Promise<StoredRoom | undefined> {
  const all = db.selectFrom('rooms').selectAll();
  return all
    .where((is) => is.and(like))
    .orderBy('used_at', 'desc')
    .executeTakeFirst();
}

/** Hands a room to a new opening. Returns false if another has taken or written it since `room` was read. */
export async function takeOver({ db, time }: Store, room: StoredRoom, instance: string): Promise<boolean> {
  const taken = await db
    .updateTable('rooms')
    .set({ instance, used_at: time() })
    .where((is) => is.and({ id: room.id, instance: room.instance, used_at: room.used_at }))
    .returning('id')
    .executeTakeFirst();
  return taken !== undefined;
}

export async function changeRoom({ db }: Store, id: string, change: Updateable<Tables['rooms']>): Promise<void> {
  await db.updateTable('rooms').set(change).where('id', '=', id).execute();
}

export async function standingOf(
  { db }: Store,
  party: string,
  account: string,
): Promise<'stranger' | 'regular' | 'removed'> {
  const regulars = db.selectFrom('regulars').select('is_removed');
  const row = await regulars.where((is) => is.and({ party, account })).executeTakeFirst();
  return row ? (row.is_removed ? 'removed' : 'regular') : 'stranger';
}

export async function addRegular({ db }: Store, party: string, account: string): Promise<void> {
  const insert = db.insertInto('regulars').values({ party, account, is_removed: 0 });
  await insert.onConflict((clash) => clash.doNothing()).execute();
}

export async function removeRegular({ db }: Store, party: string, account: string): Promise<void> {
  const update = db.updateTable('regulars').set({ is_removed: 1 });
  await update.where((is) => is.and({ party, account })).execute();
}
