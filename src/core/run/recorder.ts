import type { Run, Step } from './run.ts';
import type { Snapshot } from './seal.ts';

/** A trail is begun afresh at this many steps or ticks, so that it stays small and replays quickly. */
export const LONGEST_TRAIL = 1800;

/** Remembers a recent state of a run and every step since, from which a fault can be brought about again. */
export class Recorder {
  start: Snapshot;
  steps: Step[] = [];
  private length = 0;

  constructor(
    protected readonly run: Run,
    longestTrail = LONGEST_TRAIL,
  ) {
    this.start = run.state();
    run.onStep = (step) => {
      if (this.length >= longestTrail) this.endTrail();
      const last = this.steps.at(-1);
      if (typeof step === 'number' && typeof last === 'number') this.steps[this.steps.length - 1] = last + step;
      else this.steps.push(step);
      this.length += typeof step === 'number' ? step : 1;
    };
  }

  protected endTrail(): void {
    [this.start, this.steps, this.length] = [this.run.state(), [], 0];
  }
}
