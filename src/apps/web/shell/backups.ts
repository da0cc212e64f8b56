import { BackupError } from '../../../kit/web/storage/backup/file.ts';
import { makeBackup } from '../../../kit/web/storage/backup/make.ts';
import { download } from '../../../kit/web/storage/download.ts';
import { explainStorageFault } from '../../../kit/web/storage/faults.ts';
import { askToKeepStorage, noteBackup } from '../../../kit/web/storage/safety.ts';
import { dateOf } from './dates.ts';

export interface Notice {
  readonly text: string;
  readonly isBad?: boolean;
}

let underWay: Promise<Notice> | undefined;

async function makeAndDownload(): Promise<Notice> {
  try {
    const name = `glyphbound-${dateOf(Date.now()).slice(0, 10)}.glyphbackup`;
    download(await makeBackup(), name);
    noteBackup();
    void askToKeepStorage();
    return { text: `Your browser is downloading ${name}.` };
  } catch (error) {
    const reason = error instanceof BackupError ? error.message : explainStorageFault(error);
    return { text: `Cannot back up. ${reason}`, isBad: true };
  }
}

/** Offers the player a file that holds everything. Presses that come while it is being made add no second one. */
export function backUp(): Promise<Notice> {
  return (underWay ??= makeAndDownload().finally(() => (underWay = undefined)));
}
