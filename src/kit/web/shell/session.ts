import type { Command, GameEvent, Result, View } from '../../../core/game.ts';
import { Recorder } from '../../../core/run/recorder.ts';
import type { Run } from '../../../core/run/run.ts';
import { Autosave } from '../storage/autosave.ts';
import { downloadSave } from '../storage/download.ts';
import type { SlotWriter } from '../storage/slot-writer.ts';

/** A run being played in this tab, and the slot that keeps it. */
export class Session<C extends Command = Command, V extends View = View, E extends GameEvent = GameEvent> {
  /** A practice run has none. */
  readonly autosave?: Autosave;
  /** The shell listens for a change of save status, and for a visit that begins or ends. */
  onChange?: () => void;
  private isNew = false;

  constructor(
    readonly run: Run<C, V, E>,
    slot: SlotWriter | 'new' | 'practice',
    readonly recorder = new Recorder(run),
  ) {
    if (slot === 'practice') return;
    this.autosave = new Autosave(run, () => this.onChange?.(), slot === 'new' ? undefined : slot);
    this.isNew = slot === 'new';
  }

  /** Call once the game is on the screen. A new one is saved then, so that its first frame waits for nothing. */
  begin(): void {
    if (this.isNew) this.save();
    this.isNew = false;
  }

  /** Whether another tab has taken the slot. The game must then stand still. */
  get isStale(): boolean {
    return this.autosave?.status.kind === 'taken';
  }

  send(command: C | { type: 'leave' }): Result {
    const before = this.run.game;
    const result = this.run.send(command);
    if (this.run.game !== before) {
      this.save();
      this.onChange?.();
    }
    return result;
  }

  /** Turn-based games call this after each action, and real-time ones every few seconds. */
  save(): void {
    this.autosave?.save();
  }

  /** Frees the slot of a run that is over. A visited game has no slot of its own, so there it only saves. */
  finish(): void {
    if (this.run.isVisiting) this.save();
    else void this.autosave?.discard();
  }

  export(): void {
    downloadSave(this.run.save(), this.run.summary.title);
  }
}
