import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Recorder } from '../../core/run/recorder.ts';
import { describeFault, writeReport } from '../../core/run/report.ts';
import type { Run } from '../../core/run/run.ts';
import { Tape } from '../../core/run/tape.ts';
import { onDisk } from './disk.ts';
import type { Entry } from './page.ts';
import { SaveFile, freePath, replayBeside } from './save-file.ts';

/** A run being played in the terminal, and the file that keeps it. */
export class TerminalSession {
  /** Why the last save was not written. */
  alarm?: string;
  /** The player has asked for another run after this one. */
  wantsAnother = false;
  /** It is a replay. Its front names no keys, and leaves the last row to the controls. */
  isWatched = false;
  /** What every game's pause menu offers as well, such as the codex. */
  extras: readonly Entry[] = [];
  private readonly recorder: Recorder;
  /** Where its replay has been written. */
  private replay?: string;

  /** A practice run has no file. */
  constructor(
    readonly run: Run,
    readonly folder: string,
    public file?: SaveFile,
  ) {
    // An adventure has no end to keep a replay at.
    this.recorder = file && run.rules.id !== 'adventure' ? new Tape(run) : new Recorder(run);
  }

  save(): void {
    const { file } = this;
    if (!file) return;
    const bytes = this.run.save();
    try {
      // Two terminals may play one save. The second to write goes on in a file of its own, so neither loses anything.
      if (file.isTaken()) this.file = new SaveFile(freePath(this.folder, this.run.snapshot().games[0]!.id));
      this.file!.write(bytes);
      this.keepReplay(this.file!);
      this.alarm = undefined;
    } catch (error) {
      this.alarm = `Not saved. ${(error as Error).message}`;
    }
  }

  /** Saves for the last time, and says where. Throws if it cannot. */
  end(): string {
    this.save();
    if (this.alarm) throw new Error(this.alarm);
    if (!this.file) return 'A practice run is not saved.';
    return `Saved in ${this.file.path}${this.replay ? `\nTo see it again: glyphbound watch ${this.replay}` : ''}`;
  }

  /** As soon as the run is over, since its last screen may be left by closing the terminal. */
  private keepReplay(file: SaveFile): void {
    const { recorder } = this;
    const path = replayBeside(file.path);
    if (this.run.outcome === 'playing' || !(recorder instanceof Tape) || this.replay === path) return;
    onDisk('write', path, () => writeFileSync(path, recorder.export()));
    this.replay = path;
  }

  /** The entry of a finished run that starts the next. */
  another(quit: () => void): Entry {
    const act = (): void => {
      this.wantsAnother = true;
      quit();
    };
    return { label: 'Play again', act };
  }

  /** Writes a report in place of a save, since the run may be unsound now. Returns the error to end with. */
  fail(error: unknown): Error {
    const path = join(this.folder, `report-${Date.now()}.json`);
    const said = [`The game broke (${describeFault(error)}).`];
    if (this.file) said.push(`The last good save is kept in ${this.file.path}.`);
    try {
      onDisk('write', path, () => {
        mkdirSync(this.folder, { recursive: true });
        writeFileSync(path, writeReport(this.recorder, error, `Node ${process.version} on ${process.platform}`));
      });
      said.push(`To bring it about again: glyphbound replay ${path}`);
    } catch (fault) {
      said.push((fault as Error).message);
    }
    return new Error(said.join(' '), { cause: error });
  }
}
