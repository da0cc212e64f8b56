import type { Content } from '../engine/content/content.ts';
import { AETHER } from './aether/chapter.ts';
import { FURNITURE } from './base/bosses/furniture.ts';
import { SET_PIECES } from './dungeons/bosses/set-pieces.ts';
import { bind, type Chapter } from '../engine/content/chapter.ts';
import { DUNGEONS_CHAPTER } from './dungeons/chapter.ts';
import { JUNGLE_CHAPTER } from './jungle/chapter.ts';
import { CITY_CHAPTER } from './city/chapter.ts';
import { DESERT } from './desert/chapter.ts';
import { FISHING } from './base/land.ts';
import { OPENING } from './base/chapter.ts';
import { RAINBOW } from './rainbow/chapter.ts';
import { mainStory } from './story/quest.ts';
import { STORY } from './story/story.ts';
import { TRIBES_CHAPTER } from './tribes/chapter.ts';
import { LETTERS_CHAPTER } from './letters/chapter.ts';
import { QUESTION_MARK } from './aether/question-mark/question-mark.ts';
import { ENDLESS_ARENA } from './rainbow/arena/arena.ts';
import { VOID } from './void/chapter.ts';
import { OCEAN } from './ocean/chapter.ts';
import { UNDERWATER } from './underwater/chapter.ts';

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
