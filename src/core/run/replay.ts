import { strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { hasMoreParts } from '../json.ts';
import { check, whole } from '../schema.ts';
import { LONGEST_TRAIL } from './recorder.ts';
import { load } from './open.ts';
import type { Registry, Run } from './run.ts';

/** Twice what a recorder holds. */
const MOST_TICKS = 2 * LONGEST_TRAIL;
/** Of lists, objects and their members. A step has a handful. */
const MOST_PARTS = 50 * MOST_TICKS;

const reportSchema = z.object({
  report: z.literal(1),
  fault: z.string(),
  steps: z.array(z.union([whole(1), z.looseObject({ type: z.string() })])).check(z.maxLength(MOST_TICKS)),
  save: z.string(),
});

export interface Replay {
  /** The fault that was reported. */
  readonly reported: string;
  readonly run: Run;
  readonly taken: number;
  readonly steps: number;
  /** What the rules threw, if anything. */
  readonly error?: unknown;
}

/** Takes a report's steps again, up to the first that fails. Throws if the text is no report. */
export function replay(registry: Registry, text: string): Replay {
  const parsed = check(reportSchema, parseJson(text));
  if ('fault' in parsed) throw new Error(`This is not a report: ${parsed.fault}.`);
  const { fault, steps, save } = parsed.value;
  const ticks = steps.reduce<number>((sum, step) => sum + (typeof step === 'number' ? step : 0), 0);
  if (ticks > MOST_TICKS) throw new Error(`This is not a report: it has more than ${MOST_TICKS} ticks.`);
  const replayed = { reported: fault, run: load(registry, decode(save)), steps: steps.length };
  let taken = 0;
  try {
    for (const step of steps) {
      taken++;
      if (typeof step === 'number') replayed.run.tick(step);
      else replayed.run.send(step);
      replayed.run.glance();
    }
    return { ...replayed, taken };
  } catch (error) {
    return { ...replayed, taken, error };
  }
}

function decode(base64: string): Uint8Array {
  try {
    return strToU8(atob(base64), true);
  } catch {
    throw new Error('This is not a report: its save is not in base64.');
  }
}

function parseJson(text: string): unknown {
  if (hasMoreParts(text, MOST_PARTS)) throw new Error('This is not a report: it holds far more than any does.');
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('This is not a report: it is not JSON.');
  }
}
