import type { ZodMiniType } from 'zod/mini';
import { check } from '../../../core/schema.ts';
import { database } from './database.ts';

/** Something kept between runs, such as a history or what is unlocked. Its value is plain JSON, as backups hold it. */
export interface RecordKind<T> {
  readonly name: string;
  readonly schema: ZodMiniType<T>;
  readonly initial: T;
}

function validated<T>(kind: RecordKind<T>, stored: unknown): T {
  const result = check(kind.schema, stored ?? structuredClone(kind.initial));
  if ('fault' in result)
    throw new Error(`The stored ${kind.name} is damaged or newer, and is left as it is: ${result.fault}.`);
  return result.value;
}

/** Rejects if storage fails or the record cannot be read. */
export async function readRecord<T>(kind: RecordKind<T>): Promise<T> {
  return validated(kind, await (await database()).get('records', kind.name));
}

/** Reads and writes in one transaction, so two tabs lose neither's change. An unreadable record is never replaced. */
export async function updateRecord<T>(kind: RecordKind<T>, change: (value: T) => T): Promise<T> {
  const transaction = (await database()).transaction('records', 'readwrite');
  const value = change(validated(kind, await transaction.store.get(kind.name)));
  await Promise.all([transaction.store.put(value, kind.name), transaction.done]);
  return value;
}
