import type { Chapter } from '../../../engine/content/chapter.ts';
import { brimming, emberHeart, labyrinth, spring } from './labyrinth.ts';
import { lever, leverPuzzle } from './lever-puzzle.ts';
import { pushingPuzzle, typeBlock } from './pushing-puzzle.ts';
import { PUZZLE_FURNITURE } from './puzzles.ts';
import { serpentBreed } from './serpent-body.ts';
import { graveApple, serpent } from './serpent.ts';
import { invisible, snare, thiefBreed } from './thief-tricks.ts';
import { thief } from './thief.ts';

/** The bosses of the dungeons, apart from the Alphabets. */
export const SET_PIECES: Chapter = {
  bosses: [leverPuzzle, serpent, labyrinth, pushingPuzzle, thief],
  breeds: [serpentBreed, thiefBreed],
  props: [...PUZZLE_FURNITURE.props, lever, graveApple, spring, emberHeart, typeBlock, snare],
  conditions: [brimming, invisible],
  scripts: PUZZLE_FURNITURE.scripts,
};
