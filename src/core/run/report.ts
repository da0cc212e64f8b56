// A report is JSON text: what went wrong, a save from shortly before, and the steps from there to the fault.
import { strFromU8 } from 'fflate';
import type { Recorder } from './recorder.ts';
import { seal } from './seal.ts';

export function describeFault(error: unknown): string {
  return error instanceof Error ? `${error.name}: ${error.message}` : String(error);
}

/** `setting` names the browser or terminal. */
export function writeReport({ start, steps }: Recorder, error: unknown, setting: string): string {
  const stack = error instanceof Error ? error.stack : undefined;
  const save = btoa(strFromU8(seal(start), true));
  return JSON.stringify({ report: 1, fault: describeFault(error), stack, setting, steps, save });
}
