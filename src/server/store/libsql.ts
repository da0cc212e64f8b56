import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';
import { Errands } from '../errands.ts';
import { Turns } from '../turns.ts';

export interface Query {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** SQLite can roll a migration back, though Kysely does not assume so. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** One connection in a worker, which is lent to one query or transaction at a time. */
function driverFor(file: string): Driver {
  const worker = new Errands<Query, QueryResult<never>>('libsql-worker', file);
  const run = async (sql: string): Promise<void> => {
    await worker.ask({ sql, parameters: [] });
  };
  const connection: DatabaseConnection = {
    executeQuery: ({ sql, parameters }) => worker.ask({ sql, parameters }),
    streamQuery: () => {
      throw new Error('libsql does not stream');
    },
  };
  const turns = new Turns();
  let giveBack = (): void => undefined;
  return {
    init: () => Promise.resolve(),
    acquireConnection: () =>
      new Promise((lend) => {
        const hold = (done: () => void): void => {
          giveBack = done;
          lend(connection);
        };
        void turns.take(() => new Promise<void>(hold));
      }),
    releaseConnection: () => Promise.resolve().then(giveBack),
    beginTransaction: () => run('begin immediate'),
    commitTransaction: () => run('commit'),
    // After some faults, such as a full disk, SQLite has rolled back already, and its complaint would hide the fault.
    rollbackTransaction: () => run('rollback').catch(() => undefined),
    destroy: () =>
      turns.take(async () => {
        // This leaves all in the one file.
        await run('pragma wal_checkpoint(truncate)').catch(() => undefined);
        await worker.stop();
      }),
  };
}

export function libsqlDialect(file: string): Dialect {
  return {
    createDriver: () => driverFor(file),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
