import { readdirSync } from 'node:fs';
import { availableParallelism, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** Against a busy main thread, each of the others still gets a tenth of the core. */
const NICENESS = 10;

/**
 * On one core, V8's four compiler threads can leave a fifth of it to the thread that ticks, so they and the threads
 * that hash passwords give way. Only Linux has a priority for each thread. Workers that start later keep the usual one.
 */
export function favourTicks(): void {
  if (process.platform !== 'linux' || availableParallelism() > 1) return;
  // A tick would otherwise wait for helpers that have just been told to wait for it.
  setFlagsFromString('--no-parallel-scavenge');
  try {
    const threads = readdirSync('/proc/self/task').map(Number);
    for (const thread of threads) if (thread !== process.pid) setPriority(thread, NICENESS);
  } catch {
    // A sandbox may forbid it, and a process that is nicer already cannot come back. Either serves as it is.
  }
}
