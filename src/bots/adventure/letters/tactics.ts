import type { Tactic } from '../tactic.ts';
import { curling, editing, luring, spelling } from './alphabets.ts';

export const LETTER_TACTICS: readonly (() => Tactic)[] = [editing, curling, luring, spelling];
