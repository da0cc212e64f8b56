import type { Run } from '../../../core/run/run.ts';
import { SlotTakenError, explainStorageFault } from './faults.ts';
import type { Sealer } from './sealer.ts';
import type { SlotWriter } from './slot-writer.ts';

export type SaveStatus =
  | { readonly kind: 'waiting' | 'saved' }
  /** Writing is tried again at the next save. */
  | { readonly kind: 'failed'; readonly reason: string }
  /** Another tab has the slot, and this one must stop. */
  | { readonly kind: 'taken'; readonly reason: string };

/** Has the browser ask before it closes or reloads the page. */
function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

/** Keeps one run in one slot. A status of `saved` means that the browser has confirmed the write. */
export class Autosave {
  status: SaveStatus = { kind: 'waiting' };
  private sealer?: Sealer;
  private working?: Promise<void>;
  private isWanted = false;
  private isStopped = false;
  /** Counts snapshots, so that a slow old one never lands on a newer one. */
  private taken = 0;

  private readonly onVisibility = (): void => {
    // On return, a write is also how this tab learns that another has taken over.
    void this.saveNow();
  };

  /** Without a writer, the first save makes a new slot. */
  constructor(
    private readonly run: Run,
    private readonly onStatus: () => void,
    private writer?: SlotWriter,
  ) {
    document.addEventListener('visibilitychange', this.onVisibility);
    addEventListener('pagehide', this.onVisibility);
  }

  /** The number of the run's slot, once it has one. No other run ever has the same. */
  get slot(): number | undefined {
    return this.writer?.slot;
  }

  /** Saves in the background. Calls made meanwhile add up to one more save. */
  save(): void {
    this.isWanted = true;
    this.working ??= this.work().finally(() => (this.working = undefined));
  }

  /** Stores the save before returning, for a page that may be about to close. */
  async saveNow(): Promise<void> {
    if (!this.writer) {
      this.save();
      await this.working;
    } else if (!this.isStopped) {
      await this.report(this.writeAtOnce(this.writer));
    }
  }

  stop(): void {
    this.isStopped = true;
    this.sealer?.stop();
    document.removeEventListener('visibilitychange', this.onVisibility);
    removeEventListener('pagehide', this.onVisibility);
    removeEventListener('beforeunload', askBeforeLeaving);
  }

  /** Stops, and frees the slot of a run that is over. */
  async discard(): Promise<void> {
    const isOurs = !this.isStopped;
    this.stop();
    if (isOurs && this.writer) await this.report(this.writer.discard());
  }

  private async work(): Promise<void> {
    while (this.isWanted && !this.isStopped) {
      this.isWanted = false;
      await this.report(this.writeInBackground());
    }
  }

  private async writeAtOnce(writer: SlotWriter): Promise<void> {
    this.taken++;
    await writer.writeBeforeClosing(this.run.save());
  }

  /** Resolves to `false` if a newer save has overtaken this one. */
  private async writeInBackground(): Promise<boolean> {
    // A new game's first frame does not wait for the code that writes it.
    this.writer ??= await (await import('./slot-writer.ts')).SlotWriter.create();
    this.sealer ??= new (await import('./sealer.ts')).Sealer();
    const turn = ++this.taken;
    const file = this.isStopped ? undefined : await this.sealer.seal(this.run.snapshot());
    if (!file || turn !== this.taken || this.isStopped) return false;
    await this.writer.write(file);
    return true;
  }

  private async report(write: Promise<unknown>): Promise<void> {
    const before = this.status.kind;
    try {
      if ((await write) !== false) this.status = { kind: 'saved' };
    } catch (error) {
      const isTaken = error instanceof SlotTakenError;
      this.status = isTaken
        ? { kind: 'taken', reason: error.message }
        : { kind: 'failed', reason: explainStorageFault(error) };
      if (isTaken) this.stop();
    }
    if (this.status.kind === 'failed' && !this.isStopped) addEventListener('beforeunload', askBeforeLeaving);
    else removeEventListener('beforeunload', askBeforeLeaving);
    if (this.status.kind !== before) this.onStatus();
  }
}
