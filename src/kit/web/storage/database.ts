import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Label } from '../../../core/run/seal.ts';
import type { Lineage } from './lineage.ts';

export interface StoredSave {
  readonly slot: number;
  /** Writes take turns between copies 0 and 1, which keeps the previous save. */
  readonly copy: number;
  readonly revision: number;
  readonly savedAt: number;
  readonly file: Uint8Array;
}

/** What lists need to know of a slot's latest save, so that they read no save. */
export interface SlotSummary extends Lineage {
  readonly slot: number;
  readonly revision: number;
  readonly savedAt: number;
  readonly checksum: string;
  /** Missing if even the save's header is unreadable. */
  readonly label?: Label;
}

export interface Schema extends DBSchema {
  saves: { key: [slot: number, copy: number]; value: StoredSave };
  /** Written together with each save. A slot from version 1 gets its summary when it is first listed. */
  summaries: { key: number; value: SlotSummary };
  /** The token of the one tab that may write each slot. Its keys number the slots. */
  writers: { key: number; value: string };
  /** Tokens that may never write again. */
  retired: { key: string; value: true };
  /** Histories and unlocks, by name. */
  records: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

/** Each step leads to the next version of the database. Never edit or remove a released one. */
const UPGRADES: readonly ((db: Database) => void)[] = [
  (db) => {
    db.createObjectStore('saves', { keyPath: ['slot', 'copy'] });
    db.createObjectStore('writers', { autoIncrement: true });
    db.createObjectStore('retired');
    db.createObjectStore('records');
  },
  (db) => db.createObjectStore('summaries', { keyPath: 'slot' }),
];

let opening: Promise<Database> | undefined;

/** Rejects if the browser refuses storage. The next call tries again. */
export async function database(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  try {
    return await (opening ??= openDB<Schema>('glyphbound', UPGRADES.length, {
      upgrade(db, version) {
        for (const step of UPGRADES.slice(version)) step(db);
      },
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }));
  } catch (error) {
    forget();
    throw error;
  }
}

/** Replaces a connection that has closed. */
export async function reopened(closed: Database): Promise<Database> {
  if ((await database()) === closed) opening = undefined;
  return database();
}
