import type { Modifier } from './perks.ts';
import type { Turn } from './turn.ts';

export const BAND_SIZE = 5;

/** How a musician sounds. */
export type Section = 'strings' | 'brass' | 'reeds' | 'bells' | 'drums' | 'bass' | 'choir';

/** A member of the band, who changes a rule of the tune. */
export interface Musician extends Modifier {
  readonly section: Section;
  /** Decides what the tune counts as, before Groove and the foe's rule. */
  readonly hears?: (turn: Turn) => void;
  /** Runs before the first card. `tally` counts the tunes on which it has grown, this one included. */
  readonly opens?: (turn: Turn, tally: number) => void;
  /** Runs after the last card. */
  readonly ends?: (turn: Turn) => void;
  /** For a musician who improves over the run: on which tunes, and what a tally has come to. */
  readonly growth?: { readonly on: (turn: Turn) => boolean; readonly text: (tally: number) => string };
}

/** A place in the band, as it is saved. */
export interface Member {
  readonly id: string;
  tally: number;
}

/** A place in the band, as it plays. */
export interface Seat {
  readonly musician: Musician;
  readonly tally: number;
}

/** Hype is counted in tenths, so that it stays a whole number. This is x1. */
export const PLAIN_HYPE = 10;

export function hypeText(tenths: number): string {
  return String(tenths / PLAIN_HYPE);
}
