import { skating } from './skating.ts';
import type { Tactic } from './tactic.ts';
import { duelling } from './tribes.ts';

/** Earlier ones are asked first. */
export const TACTICS: readonly (() => Tactic)[] = [skating, duelling];
