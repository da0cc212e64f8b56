import type { Chapter } from '../../engine/content/chapter.ts';
import { earthAlphabet, earthLetter, taproot } from './earth.ts';
import { fireAlphabet, fireLetter } from './fire.ts';
import { waterAlphabet, waterLetter } from './water.ts';
import { LOSSES } from './whole-words.ts';
import { voidLetter, wholeAlphabet } from './whole.ts';

/** The bosses that are made of type. */
export const chapter: Chapter = {
  bosses: [fireAlphabet, waterAlphabet, earthAlphabet, wholeAlphabet],
  breeds: [fireLetter, waterLetter, earthLetter, taproot, voidLetter],
  conditions: LOSSES,
};
