import { LIMITS } from '../../core/limits.ts';
import { SaveError } from '../../run/save-error.ts';
import { explainStorageFault } from '../storage/database.ts';
import { addSlot } from '../storage/slots.ts';
import { loadSave } from './session.ts';

/** Puts a save that can be played into a new slot, and returns its number. Any error is in words for a player. */
export async function copyIntoNewSlot(file: Uint8Array): Promise<number> {
  await loadSave(file);
  return addSlot(file).catch((error: unknown) => {
    throw new Error(explainStorageFault(error));
  });
}

export async function importSave(file: Blob): Promise<number> {
  if (file.size > LIMITS.saveBytes) throw SaveError.tooBig();
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error('It cannot be read. It may be a folder, or have been moved.');
  });
  return copyIntoNewSlot(new Uint8Array(bytes));
}
