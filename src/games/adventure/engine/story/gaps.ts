import { hashWords } from '../../../../core/hash.ts';
import type { Content } from '../content/content.ts';

/** Stands where a letter was. */
export const GAP = '_';

const WORDS = /\*[^*]+\*|[A-Za-z']+/g;
const SHORTEST = 5;
/** At least this many whole words stand between two with a gap. */
const BREATH = 2;
const DIRECTIONS_AND_CONTROLS =
  'north south attack interact press space enter escape arrow craft recipe quest double price';
/** With its gap, each of these could be read as a rude word. */
const MISREAD = 'where want count walked time timer tired shot shut race dock blob passer shining';

const keptWords = new WeakMap<Content, Set<string>>();

/** The words that a player must act on: those of directions, controls, and the names of items. */
function wordsToKeep(content: Content): Set<string> {
  if (!keptWords.has(content)) {
    const names = [DIRECTIONS_AND_CONTROLS, MISREAD, ...content.items.all.map(({ name }) => name.toLowerCase())];
    keptWords.set(
      content,
      new Set(
        names
          .join(' ')
          .split(' ')
          .flatMap((word) => [word, `${word}s`]),
      ),
    );
  }
  return keptWords.get(content)!;
}

/**
 * A line as the Void has left it. It stays readable: a word loses one inner letter at most, and short words, names,
 * numbers, highlights and the words that a player must act on lose none.
 */
export function withGaps(content: Content, line: string, lost: string): string {
  const kept = wordsToKeep(content);
  let whole = BREATH;
  return line.replace(WORDS, (word) => {
    if (whole++ < BREATH || word.length < SHORTEST || /[^a-z]/.test(word) || kept.has(word)) return word;
    // Each word has its own weak letter, so that a letter's return closes its gaps and opens no others.
    const at = 1 + ((hashWords(word)[0] >>> 0) % (word.length - 2));
    whole = 0;
    return lost.includes(word.charAt(at)) ? word.slice(0, at) + GAP + word.slice(at + 1) : word;
  });
}
