// What a bot thinks of a set of letters.
import { hashWords } from '../../../../../core/hash.ts';
import { spells } from '../../../engine/hero/spelling.ts';
import { feeds, relicsOf } from '../relics/relics.ts';

/** A word is worth this much for each of its letters. */
const A_LETTER_SPELT = 14;
const A_PAIR = 4;

/** From 0 to 19: each player has a liking of their own for each letter and word. */
const likingOf = (player: string, id: string): number => (hashWords([player, id])[0] >>> 0) % 20;

/**
 * It likes letters that feed each other and words that it knows. With `hopes`, a word that lacks one letter counts for
 * that share of its worth.
 */
export function worthOf(letters: string, words: readonly string[], player: string, hopes = 0): number {
  const relics = relicsOf({ letters });
  let worth = 0;
  for (const relic of relics) {
    const makers = relics.filter((other) => feeds(other, relic)).length;
    if (makers > 0 || !relic.isDependent) worth += 30 + likingOf(player, relic.letter) + A_PAIR * makers;
  }
  const wordWorth = (word: string): number => A_LETTER_SPELT * word.length + likingOf(player, word);
  const isNear = (word: string): boolean => Array.from(word).filter((letter) => !letters.includes(letter)).length === 1;
  for (const word of words) if (spells(letters, word)) worth += wordWorth(word);
  return hopes > 0 ? worth + hopes * Math.max(0, ...words.filter(isNear).map(wordWorth)) : worth;
}

/** The best of some sets of letters. The first wins a tie. */
export function bestOf(sets: readonly string[], worth: (letters: string) => number): string {
  return sets.map((letters) => ({ letters, worth: worth(letters) })).reduce((a, b) => (b.worth > a.worth ? b : a))
    .letters;
}
