// On one core, every other thread takes its time from the one that ticks, so they give way to it.
import { readdirSync } from 'node:fs';
import { availableParallelism, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Against a busy main thread, a worker still gets a tenth of the core, and V8's four helpers as much between them. */
const NICENESS = { worker: 10, helper: 15 };
const THIS_THREAD = 0;

/** Only Linux has a priority for each thread. */
const isCramped = process.platform === 'linux' && availableParallelism() === 1;

function lower(niceness: number, threads: () => number[]): void {
  try {
    for (const thread of threads()) setPriority(thread, niceness);
  } catch {
    // A sandbox may forbid it, and a process that is nicer already cannot come back. Either serves as it is.
  }
}

/** For V8's compilers and collectors, and the threads that hash passwords. libsql adds one, so open the store first. */
export function favourTicks(): void {
  if (!isCramped) return;
  // A parallel collection stops the main thread until its helper threads are done, and those now run last.
  setFlagsFromString('--no-parallel-scavenge');
  // With no core to mark on, a full collection makes ticks late. Some 80 MB more make them five times rarer.
  setFlagsFromString('--heap-growing-percent=150');
  const threads = (): number[] => readdirSync('/proc/self/task').map(Number);
  lower(NICENESS.helper, () =>
    threads().filter((thread) => thread !== process.pid && getPriority(thread) < NICENESS.worker),
  );
}

/** For a worker to call. */
export function giveWay(): void {
  if (isCramped) lower(NICENESS.worker, () => [THIS_THREAD]);
}
