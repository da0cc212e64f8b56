import { database } from './database.ts';
import { isStorageKept, lastBackup, lastPlay } from './safety.ts';

/** After a backup, the next is offered once the player has played at least this much later. */
const QUIET_MS = 60 * 60 * 1000;

/** Whether there is progress that neither the browser's promise nor a recent backup protects. */
export async function isBackupDue(lastSavedAt?: number): Promise<boolean> {
  if (lastSavedAt === undefined && (await (await database()).count('records')) === 0) return false;
  const backedUpAt = lastBackup();
  const isFresh = backedUpAt > 0 && Math.max(lastSavedAt ?? 0, lastPlay()) < backedUpAt + QUIET_MS;
  return !isFresh && !(await isStorageKept());
}
