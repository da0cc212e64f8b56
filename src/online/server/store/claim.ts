// A server without Redis frees every lease as it starts, so it must have its database to itself. The claims here are
// locks that end with their process, so a crash leaves nothing to clear away.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Kysely } from 'kysely';
import { randomText } from '../passwords.ts';
import { StorageError, reasonOf } from './monitor.ts';
import type { Tables } from './tables.ts';

export interface Claimant {
  /** The processes of a cluster share their claim. */
  readonly isCluster: boolean;
  /** Called if another server has taken the database while this one was cut off from it. */
  readonly onOusted: (error: Error) => void;
}

/** Gives a claim up. */
export type Release = () => void;

/** SQLite's lock on an empty file, since Node has no file locks of its own. */
export async function claimFolder(data: string): Promise<Release> {
  const { default: Database } = await import('libsql');
  const lock = new Database(join(data, 'glyphbound.lock'));
  try {
    // A process that was killed a moment ago may not have ended yet.
    lock.exec('pragma busy_timeout = 1000; pragma journal_mode = off; begin exclusive');
  } catch (error) {
    lock.close();
    if (!reasonOf(error).includes('locked')) throw error;
    throw new Error('another server is using it. Stop that one, or give this one another --data', { cause: error });
  }
  return () => void lock.close();
}

/** Any number that no other program locks in this database. */
const LOCK = sql.lit(0x676c7970);
const HEARTBEAT_MS = 1000;
/** A holder that has sent nothing for this long is on a machine that has crashed or been cut off. */
const SILENCE_MS = 6000;
const IN_USE = 'another server is using it. Servers can share a database only if all are given --redis';

interface Holder {
  pid: number;
  name: string;
  /** When its session last did anything. PostgreSQL hides that from other users. */
  beat: string | null;
}

async function lock(session: Kysely<Tables>, name: string, isShared: boolean): Promise<void> {
  await sql`select set_config('application_name', ${name}, false)`.execute(session);
  const tryLock = sql.raw(isShared ? 'pg_try_advisory_lock_shared' : 'pg_try_advisory_lock');
  const firstSeen = new Map<number, { beat: string | null; at: number }>();
  while (!(await sql<{ got: boolean }>`select ${tryLock}(${LOCK}) as got`.execute(session)).rows[0]!.got) {
    const holders = await sql<Holder>`
      select pid, application_name as name, state_change::text as beat from pg_locks join pg_stat_activity using (pid)
      where locktype = 'advisory' and classid = 0 and objid = ${LOCK} and datname = current_database()
    `.execute(session);
    for (const holder of holders.rows) {
      const first = firstSeen.get(holder.pid) ?? { beat: holder.beat, at: performance.now() };
      firstSeen.set(holder.pid, first);
      const isOwn = holder.name === name;
      if (!isOwn && (holder.beat === null || holder.beat !== first.beat)) throw new Error(IN_USE);
      if (isOwn || performance.now() - first.at > SILENCE_MS)
        await sql`select pg_terminate_backend(${holder.pid})`.execute(session);
    }
    await sleep(HEARTBEAT_MS / 4);
  }
}

/** An advisory lock, on a connection that is kept busy to show that its server lives. It is taken again after a break. */
export function claimPostgres(db: Kysely<Tables>, { isCluster, onOusted }: Claimant): Promise<Release> {
  const name = `glyphbound ${randomText(6)}`;
  const released = new AbortController();
  const rest = (): Promise<boolean> => sleep(HEARTBEAT_MS, true, { signal: released.signal }).catch(() => false);
  return new Promise((resolve, reject) => {
    let wasHeld = false;
    const hold = async (session: Kysely<Tables>): Promise<void> => {
      await lock(session, name, isCluster);
      wasHeld = true;
      resolve(() => released.abort());
      while (await rest()) await sql`select 1`.execute(session);
    };
    const keep = async (): Promise<void> => {
      do {
        await db
          .connection()
          .execute(hold)
          .catch((error: unknown) => {
            if (!wasHeld || !(error instanceof StorageError)) throw error;
          });
      } while (await rest());
    };
    keep().catch((error: unknown) => (wasHeld ? onOusted : reject)(error as Error));
  });
}
