// What the page and the terminal say of letters and words.
import { isKnown, lacking, type Speller } from '../engine/hero/prospects.ts';
import type { Spelling, Word } from '../engine/hero/spelling.ts';
import { HALO } from '../engine/hero/travel.ts';
import type { AdventureView } from '../engine/view/view.ts';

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
