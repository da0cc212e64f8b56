// The steps that transactions on slots are made of.
import type { IDBPTransaction } from 'idb';
import { hashValue } from '../../../core/hash.ts';
import type { Label } from '../../../core/run/seal.ts';
import { readLabel } from '../../../core/run/unseal.ts';
import type { Database, Schema, SlotSummary, StoredSave } from './database.ts';
import { playedTo, type Lineage } from './lineage.ts';

const STORES = ['saves', 'summaries', 'writers', 'retired'] as const;

export type SlotTransaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Does some work in one transaction, and resolves once the browser has stored it. Work that fails changes nothing. */
export async function changeSlots<T>(db: Database, work: (transaction: SlotTransaction) => Promise<T>): Promise<T> {
  const transaction = db.transaction(STORES, 'readwrite');
  const ended = transaction.done.catch(() => undefined);
  try {
    const result = await work(transaction);
    await transaction.done;
    return result;
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // The failure has ended it already.
    }
    await ended;
    throw transaction.error ?? error;
  }
}

export function copiesOf(slot: number): IDBKeyRange {
  return IDBKeyRange.bound([slot, 0], [slot, 1]);
}

/** A slot's latest save, and then the one before it if there is one. */
export function newestFirst(copies: readonly StoredSave[]): StoredSave[] {
  return copies.toSorted((a, b) => b.revision - a.revision);
}

export function newToken(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export type Save = Omit<StoredSave, 'copy'>;

function labelOf(file: Uint8Array): Label | undefined {
  try {
    return readLabel(file);
  } catch {
    return undefined;
  }
}

function summarise({ slot, revision, savedAt, file }: Save, { branch, versions }: Lineage): SlotSummary {
  return { slot, revision, savedAt, checksum: hashValue(file), label: labelOf(file), branch, versions };
}

/** For a slot that has no summary yet. Its branch is named after its writer. */
export function firstSummary(latest: Save, token: string): SlotSummary {
  return summarise(latest, playedTo(latest.revision, { branch: token, versions: {} }));
}

/** Queues a save and its summary before it returns. */
export function putSave(transaction: SlotTransaction, save: Save, lineage: Lineage): Promise<unknown> {
  const summary = summarise(save, lineage);
  return Promise.all([
    transaction.objectStore('saves').put({ ...save, copy: save.revision % 2 }),
    transaction.objectStore('summaries').put(summary),
  ]);
}

/** Takes a slot from its writer, whose every later write fails. Without a new token, the slot is left with none. */
export async function replaceWriter(transaction: SlotTransaction, slot: number, token?: string): Promise<void> {
  const writers = transaction.objectStore('writers');
  const old = await writers.get(slot);
  if (old !== undefined) await transaction.objectStore('retired').put(true, old);
  await (token === undefined ? writers.delete(slot) : writers.put(token, slot));
}
