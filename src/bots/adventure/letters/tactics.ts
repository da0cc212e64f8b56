import type { Tactic } from '../tactic.ts';
import { curling, editing, luring, spelling } from './alphabets.ts';
import { gladiator } from './arena.ts';
import { mirroring } from './question-mark.ts';

export const LETTER_TACTICS: readonly (() => Tactic)[] = [editing, curling, luring, spelling, mirroring, gladiator];
