import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator, PostgresDialect, sql, type Dialect } from 'kysely';
import { libsqlDialect } from './libsql.ts';
import { migrationsWith } from './migrations.ts';
import type { Store, Tables } from './tables.ts';

export interface StoreOptions {
  /** The folder of the embedded database. */
  readonly data: string;
  /** The URL of a PostgreSQL database to use in its place. */
  readonly database?: string;
}

export const DATABASE_FILE = 'glyphbound.db';

const KINDS = {
  libsql: { blob: 'blob', now: sql`(julianday('now') - 2440587.5) * 86400000` },
  postgres: { blob: 'bytea', now: sql`extract(epoch from clock_timestamp()) * 1000` },
} as const;

/** Well within a lease, so that a room that cannot store stops before another takes its heroes. */
const PATIENCE_MS = 8000;

async function postgresDialect(connectionString: string): Promise<Dialect> {
  if (!/^postgres(ql)?:\/\//.test(connectionString)) throw new Error('--database takes a postgres:// URL');
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
    // A server that hangs in a commit must not keep its rows locked.
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  // A connection that breaks is replaced, and whoever was using it gets the error from the query.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

function embeddedDialect(data: string, mustExist: boolean): Dialect {
  const file = join(data, DATABASE_FILE);
  if (mustExist && !existsSync(file)) throw new Error("there is none. Name the server's folder with --data");
  mkdirSync(data, { recursive: true, mode: 0o700 });
  return libsqlDialect(file);
}

/** Opens the database, and brings it up to today's format in one transaction. A newer one is left untouched. */
export async function openStore({ data, database }: StoreOptions, { mustExist = false } = {}): Promise<Store> {
  const kind = database === undefined ? 'libsql' : 'postgres';
  const { blob, now } = KINDS[kind];
  let db: Kysely<Tables> | undefined;
  try {
    db = new Kysely({
      dialect: database === undefined ? embeddedDialect(data, mustExist) : await postgresDialect(database),
    });
    const provider = { getMigrations: () => Promise.resolve(migrationsWith(blob)) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    if (error) throw error as Error;
    return { db, kind, time: (offset = 0) => sql<number>`(${now} + ${sql.lit(offset)})` };
  } catch (error) {
    await db?.destroy();
    const { message, code = 'no reason was given' } = error as NodeJS.ErrnoException;
    const cause = /executed migration .* is missing/.test(message)
      ? 'a newer Glyphbound has written it'
      : message || code;
    // The URL may hold a password, so it is not repeated.
    throw new Error(`Cannot open the database${database === undefined ? ` in ${data}` : ''}: ${cause}.`, {
      cause: error,
    });
  }
}
