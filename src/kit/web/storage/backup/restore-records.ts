import * as z from 'zod/mini';
import { database } from '../database.ts';
import type { RecordKind } from '../records.ts';

/** A record that lists finished runs, newest first. */
export interface History {
  readonly runs: readonly { readonly id: string; readonly endedAt: number }[];
}

/** `refused` means that it cannot be read or joined with this browser's, which is left as it is. */
export type RecordOutcome = 'restored' | 'present' | 'refused';

/** Each run comes once. For anything beside the runs, this browser's value stands. */
function joined(mine: History, theirs: History): History {
  const runs = new Map([...theirs.runs, ...mine.runs].map((run) => [run.id, run]));
  return { ...theirs, ...mine, runs: [...runs.values()].sort((a, b) => b.endedAt - a.endedAt) };
}

/** A record of no known kind, as a newer release may have, is taken only where this browser has none. */
export async function restoreRecord(name: string, theirs: unknown, kind?: RecordKind<History>): Promise<RecordOutcome> {
  const isHistory = (value: unknown): value is History => kind !== undefined && z.validate(kind.schema, value);
  const transaction = (await database()).transaction('records', 'readwrite');
  const put = async (value: unknown): Promise<RecordOutcome> => {
    await Promise.all([transaction.store.put(value, name), transaction.done]);
    return 'restored';
  };
  const mine = await transaction.store.get(name);
  // An unreadable history would stop this browser from writing down any more runs.
  if (mine === undefined) return !kind || isHistory(theirs) ? put(theirs) : 'refused';
  if (!isHistory(mine) || !isHistory(theirs))
    return JSON.stringify(mine) === JSON.stringify(theirs) ? 'present' : 'refused';
  const both = joined(mine, theirs);
  return both.runs.length > mine.runs.length ? put(both) : 'present';
}
