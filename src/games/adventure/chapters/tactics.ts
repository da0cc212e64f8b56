import { SET_PIECE_TACTICS } from './dungeons/bot/tactics.ts';
import { delving } from './dungeons/bot/dungeons.ts';
import { desertCraft } from './desert/bot/desert.ts';
import { OUTLAND_TACTICS } from './outlands/bot/outlands.ts';
import { skating } from './ocean/bot/skating.ts';
import { stalking } from './jungle/bot/stalking.ts';
import type { Tactic } from '../bot/tactic.ts';
import { duelling } from './tribes/bot/tribes.ts';
import { LETTER_TACTICS } from './letters/bot/tactics.ts';
import { seafaring } from './ocean/bot/seafaring.ts';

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
