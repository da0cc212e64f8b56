import type { Tactic } from '../../../bot/tactic.ts';
import { curling, editing, luring, spelling } from './alphabets.ts';
import { gladiator } from '../../rainbow/bot/arena.ts';
import { mirroring } from '../../aether/bot/question-mark.ts';

export const LETTER_TACTICS: readonly (() => Tactic)[] = [editing, curling, luring, spelling, mirroring, gladiator];
