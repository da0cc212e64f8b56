// What the page and the terminal say of letters and words.
import { wordsGained, type Spelling, type Word } from '../engine/hero/spelling.ts';
import { HALO } from '../engine/hero/travel.ts';
import { type AdventureView, type SelfView } from '../engine/view/view.ts';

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

/** How near a hero is to a word. */
export function standingOf(spelling: Spelling, hero: Speller, word: Word): string {
  const [unbound, unfound] = [lacking(word, hero.letters), lacking(word, hero.found)];
  if (!unbound) return 'Awake';
  if (unfound) return `Find ${Array.from(unfound).join(' ')}`;
  if (word.id.length > spelling.slotsFor(hero.found)) return `Needs ${word.id.length} slots`;
  return `Bind ${Array.from(unbound).join(' ')}`;
}

/** The known words, those that a hero is nearest to first. */
export function dictionaryOf(spelling: Spelling, hero: Speller): Word[] {
  const distance = (word: Word): number => 10 * lacking(word, hero.found).length + lacking(word, hero.letters).length;
  return spelling.words.all.filter((word) => isKnown(spelling, hero, word)).sort((a, b) => distance(a) - distance(b));
}

/** What a hero can do with their letters here. */
export function adviceOn(spelling: Spelling, { hero, props }: AdventureView): string {
  if (spelling.isForOneRun) return 'A seventh letter means giving one up.';
  if (!hero.found) return 'Bosses give letters back, and six are hidden in the Hills.';
  const isAtHalo = props.some(
    ({ kind, x, y }) => kind === HALO && Math.max(Math.abs(x - hero.x), Math.abs(y - hero.y)) <= 1,
  );
  return isAtHalo ? 'Bind letters that spell a word, and it wakes.' : 'Letters are changed at a halo.';
}
