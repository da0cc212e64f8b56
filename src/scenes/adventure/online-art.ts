import { FREE_FOR_ALL_CHAPTER } from '../../adventure/content/contests/free-for-all.ts';
import { TRIBES_MODE_CHAPTER } from '../../adventure/content/contests/tribes.ts';
import { FOOTNOTES_CHAPTER } from '../../adventure/content/groups/footnotes.ts';
import { annex } from './annex.ts';
import { CONTEST_ART } from './sprites/contests.ts';
import { GROUPS_ART } from './sprites/groups/art.ts';

/** Annexes what the online modes add to the adventure. Call it before drawing one of their views. */
export function annexModes(): void {
  annex(FOOTNOTES_CHAPTER, GROUPS_ART);
  annex(FREE_FOR_ALL_CHAPTER, {});
  annex(TRIBES_MODE_CHAPTER, CONTEST_ART);
}
