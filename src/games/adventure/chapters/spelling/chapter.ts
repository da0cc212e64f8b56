// Letters that a hero binds, and the words that they spell.
import { Catalog } from '../../../../core/catalog.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { wordsIn, type Spelling } from '../../engine/hero/spelling.ts';
import type { Influence } from '../../engine/hero/stats.ts';
import { HALO } from '../../engine/hero/travel.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { tool } from '../base/items/kinds.ts';
import { changing, legalAmong, setLetters, whyNotChange } from './binding.ts';
import { fightSince, watchForFights } from './fights.ts';
import { slotsFor, takeStock } from './learning.ts';
import { RELIC_EFFECTS, RELIC_STATES } from './relics/effects.ts';
import { RELICS, relicsOf } from './relics/relics.ts';
import { LETTER_SOURCES } from './sources.ts';
import { WORD_EFFECTS, WORD_STATES } from './words/effects.ts';
import { MEMORY } from './words/word.ts';
import { WORDS } from './words/words.ts';

const WATCHFUL: Influence = { hooks: { ...(MEMORY as Hooks), ticked: watchForFights } };
const STUDIOUS: Influence = { hooks: { ticked: takeStock } };

/** The powers of some bound letters, and of the words that they spell. */
export function powersOf(letters: string): Influence[] {
  return letters ? [WATCHFUL, ...relicsOf({ letters }), ...wordsIn({ words: WORDS }, letters)] : [];
}

function whyNotHere(stage: Stage, hero: Hero): string | undefined {
  if (!stage.props.within(hero, 1).some(({ kind }) => kind === HALO)) return 'Letters are changed at a halo.';
  return fightSince(stage, hero) === undefined ? undefined : 'Letters cannot be changed in a fight.';
}

export const spelling: Spelling = {
  letters: new Catalog(
    'letter',
    RELICS.all.map(({ id, letter }) => ({ id: letter, item: id, source: LETTER_SOURCES[letter]!.name })),
  ),
  words: WORDS,
  isForOneRun: false,
  influencesOf: (letters) => [STUDIOUS, ...powersOf(letters)],
  slotsFor,
  whyNot(stage, hero, command) {
    const isLacking = /^[A-Z]$/.test(command.letter) && !hero.found?.includes(command.letter);
    if (isLacking) return `You have not found ${command.letter} yet.`;
    return whyNotHere(stage, hero) ?? whyNotChange(stage, hero, command);
  },
  change: changing((stage, hero, { type, letter }) => {
    const { letters = '' } = hero;
    setLetters(stage, hero, type === 'bind' ? letters + letter : letters.replace(letter, ''));
  }),
  legal: (stage, hero) => (hero.found && !whyNotHere(stage, hero) ? legalAmong(stage, hero, hero.found) : []),
};

export const chapter: Chapter = {
  spelling,
  items: RELICS.all.map(({ id, letter, name, text, causes }) =>
    tool(id, name, text, { tier: 'epic', causes, comesFrom: LETTER_SOURCES[letter]!.name }),
  ),
  effects: [...RELIC_EFFECTS, ...WORD_EFFECTS],
  conditions: [...RELIC_STATES, ...WORD_STATES],
};
