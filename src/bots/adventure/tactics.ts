import { SET_PIECE_TACTICS } from './bosses/tactics.ts';
import { delving } from './dungeons.ts';
import { desertCraft } from './desert.ts';
import { OUTLAND_TACTICS } from './outlands.ts';
import { skating } from './skating.ts';
import { stalking } from './stalking.ts';
import type { Tactic } from './tactic.ts';
import { duelling } from './tribes.ts';
import { LETTER_TACTICS } from './letters/tactics.ts';
import { seafaring } from './seafaring.ts';

/** Earlier ones are asked first. */
export const TACTICS: readonly (() => Tactic)[] = [
  seafaring,
  skating,
  stalking,
  delving,
  duelling,
  desertCraft,
  ...SET_PIECE_TACTICS,
  ...LETTER_TACTICS,
  ...OUTLAND_TACTICS,
];
