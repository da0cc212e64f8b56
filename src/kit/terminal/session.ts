import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Recorder } from '../../core/run/recorder.ts';
import { describeFault, writeReport } from '../../core/run/report.ts';
import type { Run } from '../../core/run/run.ts';
import { onDisk } from './disk.ts';
import { SaveFile, freePath } from './save-file.ts';

/** A run being played in the terminal, and the file that keeps it. */
export class TerminalSession {
  /** Why the last save was not written. */
  alarm?: string;
  private readonly box: Recorder;

  /** A practice run has no file. */
  constructor(
    readonly run: Run,
    readonly folder: string,
    public file?: SaveFile,
  ) {
    this.box = new Recorder(run);
  }

  save(): void {
    const { file } = this;
    if (!file) return;
    const bytes = this.run.save();
    try {
      // Two terminals may play one save. The second to write goes on in a file of its own, so neither loses anything.
      if (file.isTaken()) this.file = new SaveFile(freePath(this.folder, this.run.snapshot().games[0]!.id));
      this.file!.write(bytes);
      this.alarm = undefined;
    } catch (error) {
      this.alarm = `Not saved. ${(error as Error).message}`;
    }
  }

  /** Saves for the last time, and says where. Throws if it cannot. */
  end(): string {
    this.save();
    if (this.alarm) throw new Error(this.alarm);
    return this.file ? `Saved in ${this.file.path}` : 'A practice run is not saved.';
  }

  /** Writes a report in place of a save, since the run may be unsound now. Returns the error to end with. */
  fail(error: unknown): Error {
    const path = join(this.folder, `report-${Date.now()}.json`);
    const said = [`The game broke (${describeFault(error)}).`];
    if (this.file) said.push(`The last good save is kept in ${this.file.path}.`);
    try {
      onDisk('write', path, () => {
        mkdirSync(this.folder, { recursive: true });
        writeFileSync(path, writeReport(this.box, error, `Node ${process.version} on ${process.platform}`));
      });
      said.push(`To bring it about again: glyphbound replay ${path}`);
    } catch (fault) {
      said.push((fault as Error).message);
    }
    return new Error(said.join(' '), { cause: error });
  }
}
