import { explainStorageFault } from '../faults.ts';
import { BackupError, openBackup } from './file.ts';
import { GameRestorer, type GameOutcome, type PlayTest } from './restore-games.ts';
import { restoreRecord, type Joinable, type RecordOutcome } from './restore-records.ts';
import { restoreSettings } from './settings.ts';

export interface Restoration {
  readonly games: Record<GameOutcome, number>;
  /** The names of the records. */
  readonly records: Record<RecordOutcome, string[]>;
  settings: RecordOutcome;
  /** Why it stopped before the end. What it had restored by then stays. */
  fault?: string;
}

/** What restoring needs to know of the games. */
export interface Knowledge {
  readonly isPlayable: PlayTest;
  readonly joinable: readonly Joinable[];
}

/** Adds to this browser what it lacks. Throws a `BackupError`, having changed nothing, for a file that cannot be read. */
export async function restoreBackup(file: Blob, { isPlayable, joinable }: Knowledge): Promise<Restoration> {
  const { games, records, settings } = await openBackup(file);
  const done: Restoration = {
    games: { added: 0, advanced: 0, present: 0, damaged: 0 },
    records: { restored: [], present: [], refused: [] },
    settings: 'present',
  };
  try {
    if (restoreSettings(settings)) done.settings = 'restored';
  } catch {
    done.settings = 'refused';
  }
  try {
    for (const { name, value } of records) {
      const kind = joinable.find((each) => each.name === name);
      done.records[await restoreRecord(name, value, kind)].push(name);
    }
    const restorer = await GameRestorer.create(isPlayable);
    for (const game of games) done.games[await restorer.restore(game)]++;
  } catch (error) {
    done.fault = error instanceof BackupError ? error.message : explainStorageFault(error);
  }
  return done;
}
