import { Mutex } from 'async-mutex';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import { DeadlineError, withDeadline } from '../deadline.ts';
import { WorkerClient } from '../worker-client.ts';
import { reasonOf, type Monitor } from './monitor.ts';

export interface Query {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** The complaints that blame the values in a query, and those that mean a damaged file. */
const BAD_VALUES = /constraint failed|cannot store this/;
const DAMAGE = /malformed|not a database/;

/** SQLite can roll a migration back, though Kysely does not assume so. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** A connection in a worker of its own. */
class Connection implements DatabaseConnection {
  /** Set once it has not answered in time. It takes no more queries, and resolves when its locks are gone. */
  closing?: Promise<void>;
  private readonly worker: WorkerClient<Query, QueryResult<never>>;

  constructor(
    file: string,
    private readonly monitor: Monitor,
  ) {
    this.worker = new WorkerClient('libsql-worker', file);
  }

  async executeQuery({ sql, parameters }: Query): Promise<QueryResult<never>> {
    if (this.closing) throw this.monitor.report(new Error('its connection was given up'));
    return withDeadline(this.worker.ask({ sql, parameters }), this.monitor.limitMs).catch((error: unknown) => {
      // A new worker would carry on outside the transaction.
      if (error instanceof DeadlineError || this.worker.hasCrashed) void this.close();
      if (BAD_VALUES.test(reasonOf(error))) throw error;
      throw this.monitor.report(error, { isDamage: DAMAGE.test(reasonOf(error)) });
    });
  }

  streamQuery(): never {
    throw new Error('libsql does not stream');
  }

  close(): Promise<void> {
    return (this.closing ??= this.worker.stop());
  }
}

/** One connection, which is lent to one query or transaction at a time. */
function driverFor(file: string, monitor: Monitor): Driver {
  let connection = new Connection(file, monitor);
  const run = async (sql: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(sql));
  };
  const mutex = new Mutex();
  let giveBack = (): void => undefined;
  const borrow = (): Promise<Connection> =>
    new Promise((lend) => {
      void mutex.runExclusive(async () => {
        if (connection.closing) connection = await connection.closing.then(() => new Connection(file, monitor));
        await new Promise<void>((done) => {
          giveBack = done;
          lend(connection);
        });
      });
    });
  return {
    init: () => Promise.resolve(),
    acquireConnection: () => {
      const loan = borrow();
      return withDeadline(loan, monitor.limitMs).catch((error: unknown) => {
        void loan.then(() => giveBack());
        throw monitor.report(error);
      });
    },
    releaseConnection: () => Promise.resolve().then(giveBack),
    beginTransaction: () => run('begin immediate'),
    commitTransaction: () => run('commit'),
    // After some faults, such as a full disk, SQLite has rolled back already, and its complaint would hide the fault.
    rollbackTransaction: () => run('rollback').catch(() => undefined),
    destroy: () =>
      mutex.runExclusive(async () => {
        // This leaves all in the one file.
        await run('pragma wal_checkpoint(truncate)').catch(() => undefined);
        await connection.close();
      }),
  };
}

export function libsqlDialect(file: string, monitor: Monitor): Dialect {
  return {
    createDriver: () => driverFor(file, monitor),
    createAdapter: () => new Adapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
