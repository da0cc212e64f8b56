import type { Catalog } from '../../../../core/catalog.ts';
import type { Result } from '../../../../core/game.ts';
import type { AdventureCommand } from '../commands.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import type { Influence } from './stats.ts';

/** Its id is the capital itself. */
export interface Letter {
  readonly id: string;
  /** The relic that stands for it, which has its name, its text and its picture. */
  readonly item: string;
  /** Where it is found. */
  readonly source: string;
}

/** A power that wakes while all its letters are bound. Its id is the word, in capitals. */
export interface Word extends Influence {
  readonly id: string;
  readonly text: string;
  /** Who teaches it. */
  readonly source: string;
}

export type LetterCommand = Extract<AdventureCommand, { readonly letter: string }>;

/** The rules of letters and words. */
export interface Spelling {
  readonly letters: Catalog<Letter>;
  readonly words: Catalog<Word>;
  /** A letter is bound where it is found, and is gone once it is given up. Every word is known from the start. */
  readonly isForOneRun: boolean;
  /** All that changes a hero with these letters bound. */
  influencesOf(letters: string): readonly Influence[];
  /** How many a hero can bind who has found these. */
  slotsFor(found: string): number;
  whyNot(stage: Stage, hero: Hero, command: LetterCommand): string | undefined;
  change(stage: Stage, hero: Hero, command: LetterCommand): Result;
  legal(stage: Stage, hero: Hero): LetterCommand[];
}

export function spells(letters: string, word: string): boolean {
  return Array.from(word).every((letter) => letters.includes(letter));
}

export function wordsIn({ words }: Pick<Spelling, 'words'>, letters: string): Word[] {
  return words.all.filter(({ id }) => spells(letters, id));
}

/** The words that one set of letters spells and another does not. */
export function wordsGained(spelling: Pick<Spelling, 'words'>, before: string, after: string): Word[] {
  return wordsIn(spelling, after).filter(({ id }) => !spells(before, id));
}
