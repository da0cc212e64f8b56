import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { IdleQueue } from './idle-queue.ts';

export const TICKS_PER_FRAME = 2;
const ROUND_MS = (1000 * TICKS_PER_FRAME) / TICKS_PER_SECOND;
/** Time lost beyond this is not caught up on. */
const MOST_BEHIND_MS = 3 * ROUND_MS;
/** The ticks that a round has still to run may take this many times as long as those so far. */
const MARGIN = 1.5;
/** They may also be held up this long, by a collection of garbage or by another thread on the same core. */
const HICCUP_MS = 15;

/**
 * Ticks all the rooms of a process in rounds. Each room gets the ticks of one frame and then sends that frame, while its
 * world is still in the processor's cache. Players see no tick between frames, so an order is answered just as soon.
 */
export class Clock {
  private readonly rooms = new Set<() => void>();
  private isRunning = false;

  /** `onTicked` is told how long each room's tick took, and whether it ended after the next round was due. */
  constructor(
    private readonly idle: IdleQueue,
    private readonly onTicked: (milliseconds: number, isLate: boolean) => void,
  ) {}

  /** Returns the function that stops its ticks. */
  add(tick: () => void): () => void {
    this.rooms.add(tick);
    if (!this.isRunning) this.runAt(performance.now() + ROUND_MS);
    return () => this.rooms.delete(tick);
  }

  /** Each round is due a fixed time after the last was due, so that the pace does not drift. */
  private runAt(due: number): void {
    this.isRunning = this.rooms.size > 0;
    if (this.isRunning) setTimeout(() => this.run(due), Math.max(0, due - performance.now()));
  }

  private run(due: number): void {
    const { size } = this.rooms;
    let [done, spent] = [0, 0];
    for (const tick of this.rooms) {
      let now = performance.now();
      for (let count = 0; count < TICKS_PER_FRAME && this.rooms.has(tick); count++) {
        const start = now;
        tick();
        now = performance.now();
        spent += now - start;
        this.onTicked(now - start, now > due + ROUND_MS);
      }
      // Frames wait if they might make the ticks of the other rooms late.
      const owed = (MARGIN * spent * Math.max(0, size - ++done)) / done;
      if (now + owed + HICCUP_MS < due + ROUND_MS) this.idle.runOldest();
    }
    this.runAt(Math.max(due + ROUND_MS, performance.now() - MOST_BEHIND_MS));
  }
}
