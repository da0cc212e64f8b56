import type { Point } from '../../../../core/grid.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import type { Menace } from '../../engine/bosses/threats.ts';
import type { Shape } from './shapes.ts';

/** An attack, and its name. It falls in beats, each with a warning of its own. */
export interface Word extends Pick<Menace, 'inflicts' | 'knockback' | 'direction'> {
  readonly text: string;
  /** What it does, in a few words for the caption. */
  readonly gloss: string;
  readonly shape: Shape;
  readonly beats: number;
  /** In seconds. */
  readonly warning: number;
  /** What a beat leaves on the tiles that it fell on. */
  readonly leaves?: (fight: Fight, tiles: readonly Point[], beat: number) => void;
}

/** How one Alphabet goes about its words. */
export interface Flock {
  readonly breed: string;
  readonly words: readonly Word[];
  /** The words of each phase, in the order in which they are spelt, round and round. */
  readonly phases: readonly (readonly string[])[];
  /** It has only one of each letter, so a word may come out with gaps. Otherwise its letters change as needed. */
  readonly isWhole?: boolean;
  /** The tiles that a beat really strikes, given those of its shape. */
  trim?(fight: Fight, tiles: Point[]): Point[];
  /** Before each beat. Returns the ticks to wait first, if something else is to happen. */
  interject?(fight: Fight): number | undefined;
  /** After each beat has fallen. */
  afterBeat?(fight: Fight): void;
}

export const Step = { resting: 0, gathering: 1, speaking: 2, fallen: 3 } as const;

/** What every flock remembers. */
export const recitalOf = memory({
  step: field.number,
  /** The tick of its next move. */
  next: field.number,
  /** How many words it has spelt in this phase. */
  turn: field.number,
  /** The index of its word. */
  word: field.number,
  /** How many letters have been called to the word, and how many of its beats have been marked. */
  called: field.number,
  beat: field.number,
  roll: field.number,
  /** The health that it has lost, but for the wounds of the letters in its word. */
  lost: field.number,
  /** Where the letters of the word stand, from the left. */
  slots: field.tiles,
  /** Where the last beat was aimed. */
  last: field.tiles,
});

export const slotsOf = (fight: Fight): Point[] => recitalOf(fight).slots;
