// The letters that a hero wears, and the words that are written out over them.
import { BLACK, LIGHT_CYAN, YELLOW } from '../../../../../glyphs/palette.ts';
import { flat, type Sprite } from '../../../../../glyphs/sprite.ts';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from '../../../../../glyphs/code-page.ts';
import { wordsIn } from '../../../engine/hero/spelling.ts';
import type { SpellingLook } from '../../../scene/looks.ts';
import { dot } from '../../../scene/sprites/dots.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';
import { WORDS } from '../words/words.ts';
import { EMBLEMS } from './emblems.ts';
import { WORD_SOUNDS } from './sounds.ts';
import { emblemOf } from './words.ts';

/** Capitals of three pixels by five, from A. Each digit is a row, and its bits are the pixels. */
const TINY =
  '25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 65644 25573 65655 34216 72222 55557 55552 55775 55255 55222 71247'.split(
    ' ',
  );
const PITCH = 4;

/** A dot is two pixels square, so each one is half covered by the next. */
function tinyLetter(rows: string, colour: number): Sprite {
  const pixels = Array.from({ length: 7 * 5 }, (_, at) => ({ x: at % 5, y: Math.floor(at / 5) }));
  const isInked = (x: number, y: number): boolean =>
    x > 0 && x < 4 && ((Number(rows[y - 1] ?? 0) >> (3 - x)) & 1) === 1;
  return flat(pixels.map(({ x, y }) => dot(x, y, isInked(x, y) ? colour : BLACK)));
}

const [LOOSE, SPELT] = [LIGHT_CYAN, YELLOW].map((colour) => TINY.map((rows) => tinyLetter(rows, colour))) as [
  Sprite[],
  Sprite[],
];

const spelt = new Map<string, string[]>();

/** The words of some letters, which every frame asks for. */
function wordsOf(letters: string): string[] {
  if (!spelt.has(letters))
    spelt.set(
      letters,
      wordsIn({ words: WORDS }, letters).map(({ id }) => id),
    );
  return spelt.get(letters)!;
}

/** How much of its time a word takes to write. */
const WRITING = 0.3;
const MOST_ROWS = 3;

export const SPELLING_LOOK: SpellingLook = {
  emblemOf,
  sounds: WORD_SOUNDS,

  drawLetters(shot, { actor: { letters = '' }, x, y }) {
    const words = wordsOf(letters).join('');
    const left = shot.x(x) + (TILE_WIDTH - PITCH * letters.length) / 2 - 1;
    for (const [at, letter] of Array.from(letters).entries()) {
      const sprite = (words.includes(letter) ? SPELT : LOOSE)[letter.charCodeAt(0) - 'A'.charCodeAt(0)]!;
      shot.list.sprite(sprite, left + PITCH * at, shot.y(y) + TILE_HEIGHT);
    }
  },

  // Each word keeps a row of its own, so that two at once can both be read.
  drawWord(shot, { actor: { letters = '' }, x, y }, word, share) {
    const row = Math.max(0, wordsOf(letters).indexOf(word)) % MOST_ROWS;
    const written = word.slice(0, Math.ceil((word.length * share) / WRITING));
    const left = shot.x(x) + (TILE_WIDTH - GLYPH_WIDTH * word.length) / 2;
    shot.list.text(written, left, shot.y(y) - 44 - (GLYPH_HEIGHT - 4) * row, EMBLEMS[word]![0], { outlined: true });
  },
};
