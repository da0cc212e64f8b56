// The one way in which a hero's bound letters change, in every game.
import { OK, refuse, type Result } from '../../../../core/game.ts';
import { quote } from '../../../../core/options.ts';
import { cure } from '../../engine/combat/conditions.ts';
import { wordsGained, type LetterCommand, type Spelling } from '../../engine/hero/spelling.ts';
import { reassess } from '../../engine/hero/vitals.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { RELIC_STATES } from './relics/effects.ts';
import { relicFor } from './relics/relics.ts';
import { WORDS } from './words/words.ts';

export const MOST_BOUND = 6;

export function learn(hero: Hero, word: string): void {
  hero.words = [...(hero.words ?? []), word];
  hero.revision++;
}

export const knows = (hero: Hero, word: string): boolean => hero.words?.includes(word) === true;

/** Tells the hero of the words that wake and fall silent. One that wakes by chance is learnt. */
export function setLetters(stage: Stage, hero: Hero, letters: string): void {
  const before = hero.letters ?? '';
  hero.letters = letters;
  for (const letter of before)
    if (!letters.includes(letter)) for (const state of relicFor(letter).causes ?? []) shed(stage, hero, state);
  reassess(stage, hero);
  stage.cue('letter', hero);
  for (const { id } of wordsGained({ words: WORDS }, letters, before)) stage.tell(hero, `${id} falls silent.`);
  for (const { id, text } of wordsGained({ words: WORDS }, before, letters)) {
    stage.tell(hero, `${id} wakes! ${text}`, 'good');
    stage.emit({ type: 'word', word: id, actor: hero.id, x: hero.x, y: hero.y });
    if (!knows(hero, id)) learn(hero, id);
  }
}

/** A state that a letter gave its bearer ends with the letter. */
function shed(stage: Stage, hero: Hero, state: string): void {
  if (RELIC_STATES.some(({ id }) => id === state)) cure(stage, hero, state);
}

/** The objections to a command that hold in every game. */
export function whyNotChange(stage: Stage, hero: Hero, { type, letter }: LetterCommand): string | undefined {
  const { letters = '', found = '' } = hero;
  if (!/^[A-Z]$/.test(letter)) return `${quote(letter)} is not one letter from A to Z.`;
  if (type === 'unbind') return letters.includes(letter) ? undefined : `${letter} is not bound.`;
  if (letters.includes(letter)) return `${letter} is bound already.`;
  const slots = stage.content.spelling!.slotsFor(found);
  return letters.length < slots ? undefined : `All ${slots} slots are full. Unbind a letter first.`;
}

/** Makes a game's `change` from what it does with a command that has met no objection. Small letters do as well. */
export function changing(carryOut: (stage: Stage, hero: Hero, command: LetterCommand) => void): Spelling['change'] {
  return (stage, hero, { type, letter }): Result => {
    const command = { type, letter: letter.toUpperCase() };
    const objection = stage.content.spelling!.whyNot(stage, hero, command);
    if (objection) return refuse(objection);
    carryOut(stage, hero, command);
    return OK;
  };
}

/** The commands for some letters that meet no objection. */
export function legalAmong(stage: Stage, hero: Hero, letters: string): LetterCommand[] {
  return Array.from(letters, (letter): LetterCommand => ({
    type: hero.letters?.includes(letter) ? 'unbind' : 'bind',
    letter,
  })).filter((command) => !stage.content.spelling!.whyNot(stage, hero, command));
}
