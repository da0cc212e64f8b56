import type { Sprite } from '../../../glyphs/sprite.ts';
import type { Mood } from '../../../kit/web/audio/composer.ts';
import type { Sound } from '../../../kit/web/audio/timbre.ts';
import type { FLOOR_LOOK } from './draw-floor.ts';
import type { Puppet } from './motion.ts';
import type { Shot } from './shot.ts';
import type { Art, EndingLook } from './sprites/art.ts';

type ById<T> = Readonly<Record<string, T>>;

/** A ground, and what stands on it: three things in a row at the back, and two in front. `portal` is the place's own. */
export type Vignette = readonly [ground: string, things: string];

/** How bound letters and their words show. */
export interface SpellingLook {
  readonly sounds: ById<Sound>;
  emblemOf(word: string): Sprite;
  drawLetters(shot: Shot, hero: Puppet): void;
  /** Writes a word out as it works. `share` runs from 0 to 1. */
  drawWord(shot: Shot, hero: Puppet, word: string, share: number): void;
}

/** How one chapter looks and sounds, in the page and in a terminal. */
export interface Looks {
  readonly art?: readonly Partial<Art>[];
  /** Music, by the id of a place or of an occasion: `night`, `town` or `boss`. */
  readonly moods?: ById<Mood>;
  /** The mood to play instead at a cue, which is `ending`, `anywhere` or a place and an occasion, such as `void boss`. */
  readonly cues?: ById<string>;
  /** A terminal's two characters for scenery, a prop or an item. Without these it derives some from the name. */
  readonly signs?: ById<string>;
  /** The same for a ground, of which each tile takes one. What can be stood on must differ from a gulf by more than its colour. */
  readonly groundSigns?: ById<readonly string[]>;
  /** The codex's picture of each place, and of each boss that is a room and has no body. */
  readonly vignettes?: ById<Vignette>;
  readonly floor?: typeof FLOOR_LOOK;
  readonly ending?: EndingLook;
  readonly spelling?: SpellingLook;
}
