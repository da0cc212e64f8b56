// Written from the manifest by `npm run reference`, for callers that cannot wait for a chapter to load.
import { chapter as baseChapter } from './base/chapter.ts';
import { chapter as introChapter } from './intro/chapter.ts';
import { chapter as craftsChapter } from './crafts/chapter.ts';
import { chapter as elitesChapter } from './elites/chapter.ts';
import { chapter as arenasChapter } from './arenas/chapter.ts';
import { chapter as spellingChapter } from './spelling/chapter.ts';
import { chapter as hillsChapter } from './hills/chapter.ts';
import { chapter as dungeonsChapter } from './dungeons/chapter.ts';
import { chapter as tribesChapter } from './tribes/chapter.ts';
import { chapter as oceanChapter } from './ocean/chapter.ts';
import { chapter as underwaterChapter } from './underwater/chapter.ts';
import { chapter as desertChapter } from './desert/chapter.ts';
import { chapter as jungleChapter } from './jungle/chapter.ts';
import { chapter as lettersChapter } from './letters/chapter.ts';
import { chapter as aetherChapter } from './aether/chapter.ts';
import { chapter as rainbowChapter } from './rainbow/chapter.ts';
import { chapter as voidChapter } from './void/chapter.ts';
import { chapter as storyChapter } from './story/chapter.ts';
import { chapter as againChapter } from './again/chapter.ts';
import { chapter as cityChapter } from './city/chapter.ts';
import { chapter as practiceChapter } from './practice/chapter.ts';

export const RULES = [
  baseChapter,
  introChapter,
  craftsChapter,
  elitesChapter,
  arenasChapter,
  spellingChapter,
  hillsChapter,
  dungeonsChapter,
  tribesChapter,
  oceanChapter,
  underwaterChapter,
  desertChapter,
  jungleChapter,
  lettersChapter,
  aetherChapter,
  rainbowChapter,
  voidChapter,
  storyChapter,
  againChapter,
  cityChapter,
  practiceChapter,
];
