// A hero finds letters and learns words by their deeds, so it never matters when or in which release those were done.
import { seconds } from '../../../../core/time.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { hasWon } from '../../engine/story/story.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { MOST_BOUND, knows, learn } from './binding.ts';
import { RELICS } from './relics/relics.ts';
import { HIDDEN, LETTER_SOURCES, WORD_SOURCES } from './sources.ts';
import { WORDS } from './words/words.ts';

const FIRST_SLOTS = 2;
/** The Barrow and each dungeon of the elements give back this many letters, and so one slot. */
const LETTERS_A_SLOT = 3;
/** Of more news than this at once, only the sum is told. */
const MOST_TOLD = 3;

export function slotsFor(found: string): number {
  const returned = Array.from(found).filter((letter) => !(letter in HIDDEN)).length;
  return Math.min(MOST_BOUND, FIRST_SLOTS + Math.floor(returned / LETTERS_A_SLOT));
}

function findLetters(stage: Stage, hero: Hero): void {
  const { found = '' } = hero;
  // The last boss gives back whatever any other still had.
  const isDue = (letter: string): boolean =>
    timesDone(hero, LETTER_SOURCES[letter]!.deed) > 0 || (!(letter in HIDDEN) && hasWon(stage.content, hero));
  const fresh = RELICS.all.filter(({ letter }) => !found.includes(letter) && isDue(letter));
  if (fresh.length === 0) return;
  hero.found = found + fresh.map(({ letter }) => letter).join('');
  hero.revision++;
  stage.cue('quest', hero);
  const names = fresh.map(({ letter, name }) => (fresh.length > MOST_TOLD ? letter : `${letter} (${name})`));
  const [only] = fresh.length === 1 ? fresh : [];
  if (only && only.letter in HIDDEN) {
    const count = Array.from(hero.found).filter((letter) => letter in HIDDEN).length;
    stage.tell(
      hero,
      `A letter that the Void never took: ${count} of the Hills' ${Object.keys(HIDDEN).length}!`,
      'good',
    );
  }
  stage.tell(hero, `Yours to bind at a halo [K]: ${names.join(', ')}`, 'good');
  const slots = slotsFor(hero.found);
  if (slots > slotsFor(found)) stage.tell(hero, `You can now bind ${slots} letters.`, 'good');
}

function learnWords(stage: Stage, hero: Hero): void {
  const fresh = WORDS.ids.filter((word) => timesDone(hero, WORD_SOURCES[word]!.deed) > 0 && !knows(hero, word));
  for (const word of fresh) learn(hero, word);
  if (fresh.length === 0) return;
  stage.cue('word', hero);
  const news = fresh.length > MOST_TOLD ? `${fresh.length} words` : `to spell ${fresh.join(' and ')}`;
  stage.tell(hero, `You have learnt ${news}. See your letters [K].`, 'good');
}

export function takeStock(hero: Hero, stage: Stage): void {
  if (stage.tick % seconds(1) !== 0) return;
  findLetters(stage, hero);
  learnWords(stage, hero);
}
