/** Runs jobs in the time that timers and sockets leave: one in each turn of the event loop, the oldest first. */
export class IdleQueue {
  private readonly waiting = new Set<() => void>();
  private isAwake = false;

  /** A job that is added again while it waits keeps its place, and runs once. */
  add(job: () => void): void {
    this.waiting.add(job);
    this.wake();
  }

  /** Runs one job now, if any is waiting. */
  runOldest(): void {
    const [job] = this.waiting;
    if (job && this.waiting.delete(job)) job();
  }

  private wake(): void {
    if (this.isAwake || this.waiting.size === 0) return;
    this.isAwake = true;
    setImmediate(() => {
      this.isAwake = false;
      this.runOldest();
      this.wake();
    });
  }
}
