import * as z from 'zod/mini';
import { database } from '../database.ts';
import { withRuns, type History } from '../history.ts';
import type { RecordKind } from '../records.ts';

/** `refused` means that it cannot be read or joined with this browser's, which is left as it is. */
export type RecordOutcome = 'restored' | 'present' | 'refused';

/** A kind of record of which two copies can be made one. */
export interface Joinable<T = unknown> extends RecordKind<T> {
  /** Returns nothing if theirs adds nothing. */
  join(mine: T, theirs: T): T | undefined;
}

export function asHistory(kind: RecordKind<History>): Joinable<History> {
  return {
    ...kind,
    join(mine, theirs) {
      // For anything beside the runs, this browser's value stands.
      const both = withRuns({ ...theirs, ...mine }, ...theirs.runs);
      return both.runs.length > mine.runs.length ? both : undefined;
    },
  };
}

export function asCollection(kind: RecordKind<string[]>): Joinable<string[]> {
  return {
    ...kind,
    join: (mine, theirs) => (theirs.every((id) => mine.includes(id)) ? undefined : [...new Set([...mine, ...theirs])]),
  };
}

/** A record of no known kind, as a newer release may have, is taken only where this browser has none. */
export async function restoreRecord(name: string, theirs: unknown, kind?: Joinable): Promise<RecordOutcome> {
  const isSound = (value: unknown): boolean => kind !== undefined && z.validate(kind.schema, value);
  const transaction = (await database()).transaction('records', 'readwrite');
  const put = async (value: unknown): Promise<RecordOutcome> => {
    await Promise.all([transaction.store.put(value, name), transaction.done]);
    return 'restored';
  };
  const mine = await transaction.store.get(name);
  // An unreadable history would stop this browser from writing down any more runs.
  if (mine === undefined) return !kind || isSound(theirs) ? put(theirs) : 'refused';
  if (!isSound(mine) || !isSound(theirs))
    return JSON.stringify(mine) === JSON.stringify(theirs) ? 'present' : 'refused';
  const both = kind!.join(mine, theirs);
  return both ? put(both) : 'present';
}
