// Stored adventures. One is written in the same transaction as its heroes, so a chest is never both full and looted.
import { sql, type Kysely } from 'kysely';
import type { Progress } from '../../../games/adventure/engine/modes/mode.ts';
import type { AdventureInfo } from '../../net/messages.ts';
import type { Store, Tables } from './tables.ts';

type Parts = readonly (readonly [name: string, data: Uint8Array])[];

export interface StoredAdventure {
  readonly version: number;
  readonly chunks: Parts;
  /** By character. */
  readonly shares: Parts;
}

/** One commit's part of an adventure. What has not changed is left out. */
export interface AdventureChange extends StoredAdventure {
  readonly room: string;
  /** Nothing once it is finished, which deletes it. */
  readonly progress?: Progress;
}

const MOST_LISTED = 100;

/** Returns false if another opening of the room has taken over. */
export async function writeAdventure(
  { db, time }: Store,
  instance: string,
  { room, progress, version, chunks, shares }: AdventureChange,
): Promise<boolean> {
  const held = await db
    .updateTable('rooms')
    .set({ used_at: time(), progress: progress ? JSON.stringify(progress) : null, version: progress ? version : null })
    .where((is) => is.and({ id: room, instance }))
    .returning('id')
    .executeTakeFirst();
  if (!held) return false;
  if (!progress)
    for (const table of ['chunks', 'shares'] as const) await db.deleteFrom(table).where('room', '=', room).execute();
  for (const [name, data] of chunks) {
    await db
      .insertInto('chunks')
      .values({ room, name, data })
      .onConflict((clash) => clash.columns(['room', 'name']).doUpdateSet((is) => ({ data: is.ref('excluded.data') })))
      .execute();
  }
  for (const [character, data] of shares) {
    // A bot has no row to select, and neither has a character that has been deleted since it left.
    const row = db.selectFrom('characters').select([sql.val(room).as('room'), 'id', sql.val(data).as('data')]);
    await db
      .insertInto('shares')
      .columns(['room', 'character', 'data'])
      .expression(row.where('id', '=', character))
      .onConflict((clash) =>
        clash.columns(['room', 'character']).doUpdateSet((is) => ({ data: is.ref('excluded.data') })),
      )
      .execute();
  }
  return true;
}

export async function readAdventure({ db }: Store, room: string): Promise<StoredAdventure | undefined> {
  const { version } = (await db.selectFrom('rooms').select('version').where('id', '=', room).executeTakeFirst()) ?? {};
  if (!version) return undefined;
  const chunks = await db.selectFrom('chunks').select(['name', 'data']).where('room', '=', room).execute();
  const shares = await db.selectFrom('shares').select(['character', 'data']).where('room', '=', room).execute();
  return {
    version,
    chunks: chunks.map(({ name, data }) => [name, data]),
    shares: shares.map(({ character, data }) => [character, data]),
  };
}

/** The latest first. One from whose party the account has been removed is left out. */
export async function adventuresOf({ db }: Store, account: string): Promise<AdventureInfo[]> {
  const own = await db
    .selectFrom('characters')
    .innerJoin('shares', 'shares.character', 'characters.id')
    .innerJoin('rooms', 'rooms.id', 'shares.room')
    .select(['rooms.id', 'invitation', 'character', 'progress'])
    .where('characters.account', '=', account)
    .where(
      'party',
      'not in',
      db
        .selectFrom('regulars')
        .select('party')
        .where((is) => is.and({ account, is_removed: 1 })),
    )
    .orderBy('used_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
  if (own.length === 0) return [];
  const others = await db
    .selectFrom('shares')
    .innerJoin('characters', 'characters.id', 'shares.character')
    .innerJoin('accounts', 'accounts.id', 'characters.account')
    .select(['shares.room', 'name'])
    .distinct()
    .where(
      'shares.room',
      'in',
      own.map(({ id }) => id),
    )
    .where('accounts.id', '!=', account)
    .orderBy('name')
    .execute();
  return own.map(({ id, invitation, character, progress }) => ({
    ...(JSON.parse(progress!) as Progress),
    room: invitation,
    character,
    friends: others.flatMap(({ room, name }) => (room === id ? name : [])),
  }));
}

/** Deletes the adventures that no character has a part in, and nobody is playing. */
export async function dropOrphans(db: Kysely<Tables>): Promise<void> {
  await db
    .deleteFrom('rooms')
    .where('version', 'is not', null)
    .where('id', 'not in', db.selectFrom('shares').select('room'))
    .where('instance', 'not in', db.selectFrom('accounts').select('room').where('room', 'is not', null))
    .execute();
}

export async function dropShare({ db }: Store, account: string, character: string, invitation: string): Promise<void> {
  await db
    .deleteFrom('shares')
    .where('room', 'in', db.selectFrom('rooms').select('id').where('invitation', '=', invitation))
    .where(
      'character',
      'in',
      db
        .selectFrom('characters')
        .select('id')
        .where((is) => is.and({ id: character, account })),
    )
    .execute();
  await dropOrphans(db);
}
