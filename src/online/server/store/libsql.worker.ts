// libsql blocks while it writes, so it has a thread of its own.
import { workerData } from 'node:worker_threads';
import Database from 'libsql';
import { serveCalls } from '../worker-client.ts';
import type { Query } from './libsql.ts';

const PRAGMAS = [
  // An operator's command may be writing too.
  'busy_timeout = 5000',
  'journal_mode = WAL',
  'synchronous = FULL',
  'foreign_keys = ON',
  // What is deleted is overwritten, so that an erased account cannot be read from the file.
  'secure_delete = ON',
];

let database: Database.Database | undefined;

function open(): Database.Database {
  const opened = new Database(workerData as string);
  for (const pragma of PRAGMAS) opened.exec(`PRAGMA ${pragma}`);
  return opened;
}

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

serveCalls(({ sql, parameters }: Query) => {
  database ??= open();
  const [statement, values] = [database.prepare(sql), parameters.map(bindable)];
  if (statement.columns().length > 0) return { rows: (statement.all(values) as object[]).map(readable) };
  return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
});
