import { FREE_FOR_ALL_CHAPTER } from '../chapters/free-for-all/chapter.ts';
import { TRIBES_MODE_CHAPTER } from '../chapters/tribe-war/chapter.ts';
import { FOOTNOTES_CHAPTER } from '../chapters/groups/footnotes.ts';
import { annex } from './annex.ts';
import { CONTEST_ART } from '../chapters/tribe-war/art/art.ts';
import { GROUPS_ART } from '../chapters/groups/art/art.ts';

/** Annexes what the online modes add to the adventure. Call it before drawing one of their views. */
export function annexModes(): void {
  annex(FOOTNOTES_CHAPTER, GROUPS_ART);
  annex(FREE_FOR_ALL_CHAPTER, {});
  annex(TRIBES_MODE_CHAPTER, CONTEST_ART);
}
