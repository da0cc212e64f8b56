// What a letter would mean for a hero's words.
import type { SelfView } from '../view/view.ts';
import { wordsGained, type Spelling, type Word } from './spelling.ts';

export type Speller = Pick<SelfView, 'letters' | 'found' | 'words'>;

const MOST_HINTS = 3;

export function isKnown(spelling: Spelling, { words }: Speller, { id }: Word): boolean {
  return spelling.isForOneRun || words.includes(id);
}

/** The letters of a word that are not among some. */
export function lacking({ id }: Word, letters: string): string {
  return Array.from(id)
    .filter((letter) => !letters.includes(letter))
    .join('');
}

/** What binding a letter would spell or bring nearer or, for one that is bound, what unbinding it would break. */
export function prospectsOf(spelling: Spelling, hero: Speller, letter: string): string[] {
  const { letters } = hero;
  const listed = (words: readonly Word[]): string =>
    words.map((word) => (isKnown(spelling, hero, word) ? word.id : 'a word that you have not learnt')).join(', ');
  if (letters.includes(letter)) {
    const broken = wordsGained(spelling, letters.replace(letter, ''), letters);
    return broken.length > 0 ? [`Unbinding it breaks ${listed(broken)}.`] : [];
  }
  const spelt = wordsGained(spelling, letters, letters + letter);
  const near = spelling.words.all
    .filter((word) => isKnown(spelling, hero, word) && word.id.includes(letter))
    .filter((word) => lacking(word, letters + letter).length === 1)
    .slice(0, MOST_HINTS)
    .map((word) => `${word.id} (needs ${lacking(word, letters + letter)})`);
  return [
    ...(spelt.length > 0 ? [`Spells ${listed(spelt)}.`] : []),
    ...(near.length > 0 ? [`Nearly ${near.join(', ')}.`] : []),
  ];
}
