// A delta turns one plain value into the next. Each value begins with a tag:
//
//   a number, text or constant   takes the place of the old value
//   RECORD shape, LIST runs      lays the old parts out anew, and goes on as CHANGES
//   CHANGES                      (index + 1, delta) for each part that differs, then 0
//   BYTES length                 (count, gap, bytes) for each run that differs, then 0
//   TRAIL                        a whole list of tiles, as trail.ts writes it
//
// Texts and shapes are spelled out once, and then go by their number. So a new field of a view needs no code here.

export const CONSTANTS: readonly unknown[] = [undefined, null, false, true];
export const WHOLE = 4;
export const NEGATIVE = 5;
export const HUNDREDTHS = 6;
export const FLOAT = 7;
export const TEXT = 8;
export const RECORD = 9;
export const LIST = 10;
export const CHANGES = 11;
export const BYTES = 12;
export const TRAIL = 13;
/** From here up, a tag is itself a small whole number. */
export const SMALL = 16;

/** Beyond this many texts or shapes, new ones are spelled out each time, so that memory stays bounded. */
export const MOST_REMEMBERED = 2048;

/** Both sides know these from the start, as their first texts. Most frames of a fight have some. */
export const COMMON_TEXTS: readonly string[] =
  'north east south west calm angry cue step warn hit swung healed dropped collected slain told'.split(' ');
