// A creature that is a letter keeps its glyph and its state in its guise, such as `A loose`.
import type { Creature } from '../state/actor.ts';

/**
 * `idle` circles the room. In a word a letter is `warded`, unless it is `loose`, `sliding` or `down`.
 * One that the hero needs lies `astray` until its turn comes, and is then `won`.
 */
export type LetterState = 'idle' | 'warded' | 'loose' | 'sliding' | 'down' | 'astray' | 'won' | 'mended';

type Guised = Pick<Creature, 'guise'>;

export const glyphOf = ({ guise = '' }: Guised): string => guise.charAt(0);
export const stateOf = ({ guise = '' }: Guised): LetterState => guise.split(' ')[1] as LetterState;

/** Blows tell on it. */
export const isExposed = (letter: Guised): boolean => ['loose', 'down'].includes(stateOf(letter));
