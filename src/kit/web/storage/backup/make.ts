import { hashValue } from '../../../../core/hash.ts';
import { database, type StoredSave } from '../database.ts';
import { findSlot, listSlots } from '../slots.ts';
import { writeBackup, type BackupHeader } from './file.ts';
import { settingsToBackUp } from './settings.ts';

/** Everything that solo play has stored, as it is stored: what is damaged or newer goes in too. */
export async function makeBackup(): Promise<Blob> {
  const games: BackupHeader['games'] = [];
  const files: Blob[] = [];
  const add = ({ savedAt, file }: StoredSave): BackupHeader['games'][number]['saves'][0] => {
    // The browser may keep a blob on disk, so that only one slot is in memory at a time.
    files.push(new Blob([new Uint8Array(file)]));
    return { savedAt, length: file.length, checksum: hashValue(file) };
  };
  for (const { slot } of await listSlots()) {
    const { summary, latest, previous } = (await findSlot(slot)) ?? {};
    if (!summary || !latest) continue;
    games.push({ versions: summary.versions, saves: previous ? [add(latest), add(previous)] : [add(latest)] });
  }
  const { store } = (await database()).transaction('records');
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const records = names.map((name, at) => ({ name, value: values[at] }));
  return writeBackup({ games, records, settings: settingsToBackUp() }, files);
}
