import type { Chapter } from '../../engine/content/chapter.ts';
import { gear, some } from '../../engine/items/loot.ts';
import { INTRO_SIGNS, firstSteps, guide, intro } from './intro.ts';
import { WORD_EFFECTS, jab, looseWord } from './word.ts';

export const chapter: Chapter = {
  firstPlace: intro.id,
  places: [intro],
  quests: [firstSteps],
  loot: [
    { id: 'first-pot', name: 'the pots of the Glade', rolls: [some('coin', 2)] },
    {
      id: 'first-chest',
      name: 'the chest in the walled garden',
      rolls: [gear('weapon', { rarity: 0, fitting: 1 }), gear('armor', { rarity: 0, fitting: 1 }), some('apple', 3)],
    },
  ],
  folk: [guide],
  breeds: [looseWord],
  moves: [jab],
  effects: WORD_EFFECTS,
  scripts: INTRO_SIGNS,
};
