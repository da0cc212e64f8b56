/** Runs jobs in the time that timers and sockets leave: one in each turn of the event loop, the oldest first. */
export class IdleQueue {
  private readonly waiting = new Set<() => void>();

  /** A job that is added again while it waits keeps its place, and runs once. */
  add(job: () => void): void {
    if (this.waiting.size === 0) setImmediate(() => this.runOldest());
    this.waiting.add(job);
  }

  private runOldest(): void {
    const [job] = this.waiting;
    this.waiting.delete(job!);
    if (this.waiting.size > 0) setImmediate(() => this.runOldest());
    job!();
  }
}
