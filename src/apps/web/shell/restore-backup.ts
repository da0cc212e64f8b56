import { SaveError } from '../../../core/run/save-error.ts';
import { HISTORY } from '../../../games/adventure/chapters/delve/web/history.ts';
import { WORD_BOOK } from '../../../games/adventure/web/letters/word-book.ts';
import { SONGBOOK } from '../../../games/cards/web/records.ts';
import { asCollection, asHistory } from '../../../kit/web/storage/backup/restore-records.ts';
import { restoreBackup, type Restoration } from '../../../kit/web/storage/backup/restore.ts';
import type { Notice } from './backups.ts';
import { loadSave } from './resume.ts';

export interface RestoreReport {
  readonly notices: readonly Notice[];
  /** Settings came with it, and the page takes them up as it starts. */
  readonly needsReload: boolean;
}

/** A game that fails to download says nothing against its save. */
function isPlayable(file: Uint8Array): Promise<boolean> {
  return loadSave(file).then(
    () => true,
    (error: unknown) => !(error instanceof SaveError),
  );
}

function noticesOf({ games, records, settings, fault }: Restoration): Notice[] {
  const some = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;
  const list = (names: readonly string[]): string =>
    new Intl.ListFormat('en-GB').format(names.slice(0, 5).map((name) => `the ${name.slice(0, 40)}`));
  const named = (outcome: 'restored' | 'refused'): string[] => [
    ...records[outcome],
    ...(settings === outcome ? ['settings'] : []),
  ];
  const good = [
    games.added > 0 && `Restored ${some(games.added)}.`,
    games.advanced > 0 && `Brought ${some(games.advanced)} up to date.`,
    games.present > 0 && `Left ${some(games.present)} that you have already.`,
    named('restored').length > 0 && `Restored ${list(named('restored'))}.`,
  ];
  const bad = [
    fault !== undefined && `It stopped early. ${fault} Restore it again for the rest.`,
    games.damaged > 0 && `Left out ${some(games.damaged)}, damaged in the file.`,
    named('refused').length > 0 && `Could not restore ${list(named('refused'))}: damaged, or from a newer Glyphbound.`,
  ];
  const notices = [
    ...bad.flatMap((text) => (text ? { text, isBad: true } : [])),
    ...good.flatMap((text) => (text ? { text } : [])),
  ];
  return notices.length > 0 ? notices : [{ text: 'It holds nothing that this browser lacks.' }];
}

/** Throws a `BackupError` for a file that cannot be read. A record that is not named here is never joined with another. */
export async function restore(file: Blob): Promise<RestoreReport> {
  const joinable = [asHistory(SONGBOOK), asHistory(HISTORY), asCollection(WORD_BOOK)];
  const done = await restoreBackup(file, { isPlayable, joinable });
  return { notices: noticesOf(done), needsReload: done.settings === 'restored' };
}
