import { LIMITS } from '../../../core/limits.ts';
import { quote } from '../../../core/options.ts';
import { SaveError } from '../../../core/run/save-error.ts';
import { isBackup } from '../../../kit/web/storage/backup/file.ts';
import { explainStorageFault } from '../../../kit/web/storage/faults.ts';
import { addSlot } from '../../../kit/web/storage/slot-writer.ts';
import type { Notice } from './backups.ts';
import type { RestoreReport } from './restore-backup.ts';
import { loadSave } from './resume.ts';

/** Puts a save that can be played into a new slot, and returns its number. Any error is in words for a player. */
export async function copyIntoNewSlot(file: Uint8Array): Promise<number> {
  await loadSave(file);
  return addSlot(file).catch((error: unknown) => {
    throw new Error(explainStorageFault(error));
  });
}

function unreadable(): never {
  throw new Error('It cannot be read. It may be a folder, or have been moved.');
}

async function importSave(file: Blob): Promise<void> {
  if (file.size > LIMITS.saveBytes) throw SaveError.tooBig();
  await copyIntoNewSlot(new Uint8Array(await file.arrayBuffer().catch(unreadable)));
}

async function importBackup(file: Blob): Promise<RestoreReport> {
  const { restore } = await import('./restore-backup.ts').catch(() => {
    throw new Error('The games could not be downloaded. Check the connection, and reload the page.');
  });
  return restore(file);
}

export interface ImportReport extends RestoreReport {
  readonly hadBackup: boolean;
}

/** Takes saves and backups, whatever their names. The saves that came in share the first notice, so that it stays in sight. */
export async function importFiles(files: readonly File[]): Promise<ImportReport> {
  const imported: string[] = [];
  const restored: RestoreReport[] = [];
  const refusals: Notice[] = [];
  for (const file of files) {
    try {
      if (await isBackup(file).catch(unreadable)) restored.push(await importBackup(file));
      else await importSave(file).then(() => imported.push(file.name));
    } catch (error) {
      refusals.push({ text: `Cannot import ${quote(file.name)}. ${(error as Error).message}`, isBad: true });
    }
  }
  const what =
    imported.length === 1 ? `${quote(imported[0])} into a new slot` : `${imported.length} saves into new slots`;
  const rest = refusals.length > 0 ? `, but not ${refusals.length} of the files` : '';
  const success = imported.length > 0 ? [{ text: `Imported ${what}${rest}.` }] : [];
  return {
    notices: [...success, ...restored.flatMap(({ notices }) => notices), ...refusals],
    needsReload: restored.some(({ needsReload }) => needsReload),
    hadBackup: restored.length > 0,
  };
}

/** A replay is watched rather than imported, and so only when it comes alone. */
export function loneReplayIn(files: readonly File[]): File | undefined {
  return files.length === 1 && /\.glyphreplay$/i.test(files[0]!.name) ? files[0] : undefined;
}
