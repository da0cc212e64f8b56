import { FREE_FOR_ALL_CHAPTER } from '../../adventure/content/contests/free-for-all.ts';
import { annex } from './annex.ts';

/** Annexes what the online modes add to the adventure. Call it before drawing one of their views. */
export function annexModes(): void {
  annex(FREE_FOR_ALL_CHAPTER, {});
}
