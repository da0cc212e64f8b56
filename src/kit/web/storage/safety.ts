// A browser may delete a site's storage unless it has promised to keep it. Safari does so after a week without a visit.
import { database } from './database.ts';

const PLAYED = 'glyphbound.played-at';
const BACKED_UP = 'glyphbound.backed-up-at';
/** After a backup, the next is offered once the player has played at least this much later. */
const QUIET_MS = 60 * 60 * 1000;

/** Pages on plain HTTP have none. */
function storageManager(): StorageManager | undefined {
  return (navigator as Partial<Navigator>).storage;
}

export async function isStorageKept(): Promise<boolean> {
  return (
    (await storageManager()
      ?.persisted()
      .catch(() => false)) ?? false
  );
}

let request: Promise<unknown> | undefined;

/**
 * Asks for the promise, once in a visit. Firefox puts the question to the player, so call this only on a calm screen
 * that they chose to open. It stays pending until they answer.
 */
export async function askToKeepStorage(): Promise<void> {
  await (request ??= storageManager()
    ?.persist()
    .catch(() => false));
}

function timeAt(key: string): number {
  try {
    return Number(localStorage.getItem(key)) || 0;
  } catch {
    return 0;
  }
}

function stamp(key: string): void {
  try {
    localStorage.setItem(key, String(Date.now()));
  } catch {
    // Then a backup is offered more often than it need be.
  }
}

export const notePlay = (): void => stamp(PLAYED);
export const noteBackup = (): void => stamp(BACKED_UP);

/** Whether there is progress that neither the browser's promise nor a recent backup protects. */
export async function isBackupDue(lastSavedAt?: number): Promise<boolean> {
  if (lastSavedAt === undefined && (await (await database()).count('records')) === 0) return false;
  const backedUpAt = timeAt(BACKED_UP);
  const isFresh = backedUpAt > 0 && Math.max(lastSavedAt ?? 0, timeAt(PLAYED)) < backedUpAt + QUIET_MS;
  return !isFresh && !(await isStorageKept());
}
