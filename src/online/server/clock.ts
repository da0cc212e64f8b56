import { TICKS_PER_SECOND } from '../../core/time.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Time lost beyond this is not caught up on. */
const MOST_BEHIND_MS = 5 * TICK_MS;

/** Ticks all the rooms of a process one after another, which wakes it less often than a timer for each would. */
export class Clock {
  private readonly rooms = new Set<() => void>();
  private isRunning = false;

  /** `onTicked` is told how long each room's tick took, and whether it ended after the next was due. */
  constructor(private readonly onTicked: (milliseconds: number, isLate: boolean) => void) {}

  /** Returns the function that stops its ticks. */
  add(tick: () => void): () => void {
    this.rooms.add(tick);
    if (!this.isRunning) this.tickAt(performance.now() + TICK_MS);
    return () => this.rooms.delete(tick);
  }

  /** Each tick is due a fixed time after the last was due, so that the pace does not drift. */
  private tickAt(due: number): void {
    this.isRunning = this.rooms.size > 0;
    if (!this.isRunning) return;
    setTimeout(
      () => {
        let now = performance.now();
        for (const tick of this.rooms) {
          const start = now;
          tick();
          now = performance.now();
          this.onTicked(now - start, now > due + TICK_MS);
        }
        this.tickAt(Math.max(due + TICK_MS, now - MOST_BEHIND_MS));
      },
      Math.max(0, due - performance.now()),
    );
  }
}
