// Copies of the embedded database.
import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { randomText } from '../passwords.ts';
import { reasonOf } from './monitor.ts';
import type { Store } from './tables.ts';

export const BACKUP_FOLDER = 'backups';

/** The copy gets its name only once it is whole and on disk, so a failure leaves nothing that looks like a backup. */
export async function copyDatabase(store: Store, file: string): Promise<void> {
  const partial = `${file}.${randomText(6)}.partial`;
  try {
    // It holds the hashes of passwords.
    const handle = openSync(partial, 'wx', 0o600);
    try {
      await store.monitor.longJob(() => sql`vacuum into ${partial}`.execute(store.db));
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    renameSync(partial, file);
  } catch (error) {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
    throw backupFault(store, file, error);
  }
}

export function backupFault({ monitor }: Store, file: string, error: unknown): Error {
  const why = (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such folder' : reasonOf(error);
  return new Error(`Cannot back up the database ${monitor.place} to ${file}: ${why}.`, { cause: error });
}

export function backupPath(data: string, kind: 'daily' | 'upgrade'): string {
  const stamp = new Date().toISOString().replaceAll(':', '');
  return join(data, BACKUP_FOLDER, `${kind}-${stamp.slice(0, kind === 'daily' ? 10 : 17)}.db`);
}

/** Makes a backup of some kind, and then deletes all of that kind but the latest so many. Files of other names are left alone. */
export async function rotate(store: Store, data: string, kind: 'daily' | 'upgrade', keep: number): Promise<string> {
  const [folder, file] = [join(data, BACKUP_FOLDER), backupPath(data, kind)];
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await copyDatabase(store, file);
  const named = (ending: string): string[] =>
    readdirSync(folder)
      .filter((name) => new RegExp(`^${kind}-[\\dT-]+\\.db${ending}$`).test(name))
      .map((name) => join(folder, name));
  const older = named('').filter((other) => other !== file);
  // A server that was killed in the middle of a backup has left a partial one.
  for (const stale of [
    ...older
      .sort()
      .reverse()
      .slice(keep - 1),
    ...named('\\.[\\w-]+\\.partial(-journal)?'),
  ])
    rmSync(stale);
  return file;
}
