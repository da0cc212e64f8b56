// libsql blocks while it writes, so it has a thread of its own.
import { workerData } from 'node:worker_threads';
import Database from 'libsql';
import { runErrands } from '../errands.ts';
import type { Query } from './libsql.ts';

const database = new Database(workerData as string);
// An operator's command may be writing too.
database.exec(
  'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
);

/** Binding anything else, a boolean for one, aborts the whole process. */
function bindable(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value);
  if (value === null || typeof value === 'string' || Number.isFinite(value)) return value;
  throw new TypeError(`libsql cannot store this ${typeof value}`);
}

function readable(row: object): object {
  const cells = Object.entries(row) as [string, unknown][];
  return Object.fromEntries(
    cells.map(([name, cell]) => [name, cell instanceof ArrayBuffer ? new Uint8Array(cell) : cell]),
  );
}

runErrands(({ sql, parameters }: Query) => {
  const [statement, values] = [database.prepare(sql), parameters.map(bindable)];
  if (statement.columns().length > 0) return { rows: (statement.all(values) as object[]).map(readable) };
  return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
});
