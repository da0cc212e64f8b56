import { clamp, type Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, BLUE, LIGHT_BLUE, LIGHT_CYAN, LIGHT_RED, RED, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import { GEM } from './sprites.ts';

const WORDS = [
  { text: 'GLYPH', face: YELLOW, foot: LIGHT_RED, side: RED },
  { text: 'BOUND', face: LIGHT_CYAN, foot: LIGHT_BLUE, side: BLUE },
];

/** The font's column of each letter. The Y leans over the L. */
const COLUMNS = [0, 8, 15, 24, 32, 40, 48, 56, 64, 72];
const WIDTH = 79;
/** A capital is this many rows high, and starts this far down its cell. */
const [HEIGHT, HEADROOM] = [10, 2];

/** The logo keeps to the top quarter of the picture, which leaves the rest to the menu. */
export function paintLogo(list: DrawList, { width, height }: Size, time: number): void {
  const scale = clamp(Math.floor(Math.min((width - 12) / WIDTH, height / 51)), 1, 16);
  const left = Math.round((width - (WIDTH + 0.5) * scale) / 2);
  const top = Math.round(height * 0.04);
  const depth = Math.ceil(scale * 0.8);

  WORDS.forEach(({ text, face, foot, side }, word) => {
    const write = (colour: number, dx = 0, dy = 0): void => {
      Array.from(text).forEach((letter, index) => {
        const x = left + COLUMNS[word * text.length + index]! * scale;
        list.text(letter, x + dx, top - HEADROOM * scale + dy, colour, { scale });
      });
    };
    write(BLACK, -1, -1);
    for (let step = depth; step > 0; step--) write(side, Math.ceil(step / 2), step);
    write(WHITE);
    write(face, 1, 1);
    // Stripes thicken into the colour of the foot.
    for (const [from, rows] of [
      [5.6, 0.15],
      [6.2, 0.3],
      [6.9, 0.45],
      [7.7, 3],
    ] as const) {
      list.clip(0, top + from * scale, width, Math.max(1, rows * scale));
      write(foot, 1, 1);
    }
    // Every few seconds a slanted gleam crosses the letters.
    const gleam = ((time + 4) % 7) * 70 - 10;
    for (let row = 0; row < HEIGHT && gleam < WIDTH + HEIGHT; row++) {
      list.clip(left + (Math.round(gleam) - row) * scale, top + row * scale + 1, 2 * scale, scale);
      write(WHITE, 1, 1);
    }
    list.unclip();
  });

  const gemScale = Math.max(1, Math.floor(scale / 3));
  const bob = Math.round(Math.sin(time * 1.5) * gemScale);
  const centre = { x: left + (COLUMNS[6]! + 3.5) * scale + 1, y: top + (HEIGHT / 2) * scale };
  list.sprite(GEM, centre.x - 3.5 * gemScale, centre.y - 7.5 * gemScale + bob, undefined, gemScale);
}
