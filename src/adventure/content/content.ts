import type { Content } from '../rule-book.ts';
import { AETHER } from './aether/chapter.ts';
import { FURNITURE } from './bosses/furniture.ts';
import { SET_PIECES } from './bosses/set-pieces.ts';
import { bind, type Chapter } from './chapter.ts';
import { DUNGEONS_CHAPTER } from './dungeons/chapter.ts';
import { JUNGLE_CHAPTER } from './jungle/chapter.ts';
import { CITY_CHAPTER } from './city/chapter.ts';
import { DESERT } from './desert/desert.ts';
import { FISHING } from './land.ts';
import { OPENING } from './opening.ts';
import { RAINBOW } from './rainbow/chapter.ts';
import { mainStory } from './story/quest.ts';
import { STORY } from './story/story.ts';
import { TRIBES_CHAPTER } from './tribes/chapter.ts';
import { LETTERS_CHAPTER } from './letters/chapter.ts';
import { QUESTION_MARK } from './question-mark/question-mark.ts';
import { ENDLESS_ARENA } from './waves/arena.ts';
import { VOID } from './void/chapter.ts';
import { OCEAN } from './ocean/ocean.ts';
import { UNDERWATER } from './underwater/underwater.ts';

/** In the order of the journey. */
export const CHAPTERS: readonly Chapter[] = [
  OPENING,
  FURNITURE,
  DUNGEONS_CHAPTER,
  SET_PIECES,
  TRIBES_CHAPTER,
  OCEAN,
  UNDERWATER,
  DESERT,
  JUNGLE_CHAPTER,
  LETTERS_CHAPTER,
  QUESTION_MARK,
  ENDLESS_ARENA,
  AETHER,
  RAINBOW,
  VOID,
  { quests: [mainStory] },
  CITY_CHAPTER,
];

export const CONTENT: Content = { ...bind(CHAPTERS), fishing: FISHING, story: STORY, firstPlace: 'intro' };
