import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Kysely, Migrator, sql, type Dialect } from 'kysely';
import { rotate } from './backups.ts';
import { claimFolder, claimPostgres, type Claimant, type Release } from './claim.ts';
import { libsqlDialect } from './libsql.ts';
import { migrationsWith } from './migrations.ts';
import { Monitor, reasonOf } from './monitor.ts';
import type { Store, Tables } from './tables.ts';

export interface StoreOptions {
  /** The folder of the embedded database. */
  readonly data: string;
  /** The URL of a PostgreSQL database to use in its place. */
  readonly database?: string;
  /** How many backups of each kind a server keeps of the embedded database. */
  readonly backups?: number;
}

export const DATABASE_FILE = 'glyphbound.db';

/** `limitMs` is for one query. The embedded database's is longer, since its queries wait in one line. */
const KINDS = {
  libsql: { blob: 'blob', now: sql`(julianday('now') - 2440587.5) * 86400000`, limitMs: 8000 },
  postgres: { blob: 'bytea', now: sql`extract(epoch from clock_timestamp()) * 1000`, limitMs: 4000 },
} as const;

async function dialectFor({ data, database }: StoreOptions, monitor: Monitor): Promise<Dialect> {
  if (database === undefined) return libsqlDialect(join(data, DATABASE_FILE), monitor);
  return (await import('./postgres.ts')).postgresDialect(database, monitor);
}

/** Connects and lets `prepare` look the database over. Any failure becomes one sentence that names the place. */
async function connect<T>(options: StoreOptions, prepare: (store: Store) => Promise<T>): Promise<T> {
  const kind = options.database === undefined ? 'libsql' : 'postgres';
  const { now, limitMs } = KINDS[kind];
  const monitor = new Monitor(kind === 'libsql' ? `in ${resolve(options.data)}` : 'on the PostgreSQL server', limitMs);
  let db: Kysely<Tables> | undefined;
  try {
    db = new Kysely({ dialect: await dialectFor(options, monitor) });
    return await prepare({ db, kind, monitor, time: (offset = 0) => sql<number>`(${now} + ${sql.lit(offset)})` });
  } catch (error) {
    await db?.destroy();
    const advice = monitor.damage ? ' Restore a backup.' : '';
    throw new Error(`Cannot open the database ${monitor.place}: ${reasonOf(error)}.${advice}`, { cause: error });
  }
}

/** How many migrations the database has had, and how many it lacks. One of a newer format is refused. */
async function formatOf({ db, kind }: Store): Promise<{ done: number; lacking: number }> {
  const known = Object.keys(migrationsWith(KINDS[kind].blob, sql``));
  const done = await migrationsDone(db);
  if (done.some((name) => !known.includes(name))) throw new Error('a newer Glyphbound has written it');
  return { done: done.length, lacking: known.length - done.length };
}

async function migrationsDone(db: Store['db']): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  return (await sql<{ name: string }>`select name from kysely_migration`.execute(db)).rows.map(({ name }) => name);
}

/** Reads every page of the embedded database. PostgreSQL looks after its own. */
export async function checkIntegrity({ db, kind, monitor }: Store): Promise<void> {
  if (kind !== 'libsql') return;
  const { rows } = await monitor.longJob(() => sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db));
  if (rows[0]?.quick_check !== 'ok') throw monitor.report(new Error('the file is damaged'), { isDamage: true });
}

/** Moves the embedded database's latest writes from its log into its main file, so that a copy of that file has them. */
export async function checkpoint({ db }: Store): Promise<void> {
  await sql`pragma wal_checkpoint(passive)`.execute(db);
}

export interface ServedStore extends Store {
  /** There was no database here before. */
  readonly isNew: boolean;
  readonly close: () => Promise<void>;
}

/** For a server: makes the database if there is none, claims it, backs it up and brings it up to today's format in one transaction. */
export function openStore(options: StoreOptions, claimant?: Claimant): Promise<ServedStore> {
  return connect(options, async (store) => {
    const { db, kind, monitor, time } = store;
    let release: Release | undefined;
    if (kind === 'libsql') mkdirSync(options.data, { recursive: true, mode: 0o700 });
    if (claimant) release = await (kind === 'libsql' ? claimFolder(options.data) : claimPostgres(db, claimant));
    try {
      await checkIntegrity(store);
      const { done, lacking } = await formatOf(store);
      if (kind === 'libsql' && done > 0 && lacking > 0 && options.backups)
        await rotate(store, options.data, 'upgrade', options.backups).catch((error: unknown) => {
          const why = reasonOf((error as Error).cause ?? error);
          throw new Error(
            `it must be upgraded, and the backup before that has failed (${why}). --backups 0 does without`,
          );
        });
      const provider = { getMigrations: () => Promise.resolve(migrationsWith(KINDS[kind].blob, time())) };
      const { error } = await monitor.longJob(() => new Migrator({ db, provider }).migrateToLatest());
      if (error) throw error as Error;
      if (kind === 'libsql') await checkpoint(store).catch(() => undefined);
      const close = async (): Promise<void> => {
        release?.();
        await db.destroy();
      };
      return { ...store, isNew: done === 0, close };
    } catch (error) {
      release?.();
      throw error;
    }
  });
}

/** For an operator's command. It never makes or migrates a database, which an older server may be using. */
export function openExisting(options: StoreOptions, { anyFormat = false } = {}): Promise<Store> {
  const none = "there is none. Name the server's with --data or --database";
  return connect(options, async (store) => {
    if (store.kind === 'libsql' && !existsSync(join(options.data, DATABASE_FILE))) throw new Error(none);
    if ((await migrationsDone(store.db)).length === 0) throw new Error(none);
    if (!anyFormat && (await formatOf(store)).lacking > 0)
      throw new Error("an older Glyphbound has written it. Start this version's server once, which upgrades it");
    return store;
  });
}
