import type { Chapter } from '../chapter.ts';
import { lever, leverPuzzle } from './lever-puzzle.ts';
import { PUZZLE_FURNITURE } from './puzzles.ts';
import { serpentBreed } from './serpent-body.ts';
import { graveApple, serpent } from './serpent.ts';

/** The bosses of the dungeons, apart from the Alphabets. */
export const SET_PIECES: Chapter = {
  bosses: [leverPuzzle, serpent],
  breeds: [serpentBreed],
  props: [...PUZZLE_FURNITURE.props, lever, graveApple],
  scripts: PUZZLE_FURNITURE.scripts,
};
