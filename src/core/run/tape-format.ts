// What a recording holds. docs/saves.md describes it.
import * as z from 'zod/mini';
import type { Chunks } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { bytesOf, readChunk } from '../pack.ts';
import { whole } from '../schema.ts';
import { Surveyor } from '../survey.ts';
import { TAPE_PREFIX } from './run.ts';

export const TAPE_VERSION = 1;
export const STEPS_CHUNK = `${TAPE_PREFIX}steps`;
/** Marks the chunks of the state that it starts from. */
export const START_PREFIX = `${TAPE_PREFIX}start/`;

const tapeSchema = z.object({
  version: whole(1),
  /** The release that began it. */
  build: z.string().check(z.maxLength(64)),
  /** The games of its first state, with their state versions. */
  games: z.array(z.object({ id: z.string(), version: whole(1) })).check(z.minLength(1), z.maxLength(2)),
  /** Each different command once, as JSON. */
  commands: z.array(z.string().check(z.maxLength(LIMITS.tapeCommandLength))),
  /** A step is a number of ticks or, if it is not above zero, minus the position of a command. */
  trails: z.array(z.object({ steps: z.array(z.int()), hash: z.optional(z.string()) })),
});

export type TapeData = z.infer<typeof tapeSchema>;

/** Ticks and commands together. */
export function lengthOf(steps: readonly number[]): number {
  return steps.reduce((sum, step) => sum + Math.max(1, step), 0);
}

/** Throws an error that names the fault. */
export function readTape(chunks: Chunks): TapeData {
  if (new Surveyor(bytesOf(chunks, STEPS_CHUNK)).pass(2 * LIMITS.tapeLength) > 2 * LIMITS.tapeLength)
    throw new Error('it is longer than any replay');
  const tape = readChunk(chunks, STEPS_CHUNK, tapeSchema);
  const steps = tape.trails.flatMap((trail) => trail.steps);
  if (lengthOf(steps) > LIMITS.tapeLength) throw new Error('it is longer than any replay');
  if (steps.some((step) => -step >= tape.commands.length)) throw new Error('it has a step that is no command');
  return tape;
}
