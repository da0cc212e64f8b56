import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import * as z from 'zod/mini';
import { hashWords } from './hash.ts';

/** A stream of random numbers. It is plain data, so it is saved with the game; each draw changes it in place. */
export type Stream = [number, number, number, number];

export const streamSchema = z.tuple([z.int32(), z.int32(), z.int32(), z.int32()]);

/** Give each purpose its own stream, so that one more draw for loot does not move a tree. */
export function stream(seed: string, purpose: string): Stream {
  const [a, b] = hashWords([seed, purpose]);
  const [c, d] = hashWords([purpose, seed, 0]);
  return [a | 0, b | 0, c | 0, d | 1];
}

/** A whole number from `low` to `high`, both included. */
export function between(random: Stream, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(random);
  const value = uniformInt(generator, low, high);
  const state = generator.getState();
  for (let i = 0; i < 4; i++) random[i] = state[i]! | 0;
  return value;
}

const GRAIN = 1 << 30;

/** A number from 0 up to, but not including, 1. */
export function fraction(random: Stream): number {
  return between(random, 0, GRAIN - 1) / GRAIN;
}

export function happens(random: Stream, probability: number): boolean {
  return fraction(random) < probability;
}

export function pick<T>(random: Stream, choices: readonly T[]): T {
  if (choices.length === 0) throw new RangeError('There is nothing to pick from.');
  return choices[between(random, 0, choices.length - 1)]!;
}

export function pickWeighted<T>(random: Stream, choices: readonly T[], weightOf: (choice: T) => number): T {
  let left = fraction(random) * choices.reduce((sum, choice) => sum + weightOf(choice), 0);
  return choices.find((choice) => (left -= weightOf(choice)) < 0) ?? pick(random, choices);
}

export function shuffled<T>(random: Stream, items: readonly T[]): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = between(random, 0, i);
    [result[i], result[j]] = [result[j]!, result[i]!];
  }
  return result;
}
