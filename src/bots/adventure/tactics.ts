import type { Tactic } from './tactic.ts';

/** Earlier ones are asked first. */
export const TACTICS: readonly (() => Tactic)[] = [];
