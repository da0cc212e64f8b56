// The game's sentences, plotted over the world on black plates. They wrap to the room that they are given.
import { linesOf, spansOf, unstarred } from '../../../core/markup.ts';
import { GLYPH_WIDTH } from '../../../glyphs/code-page.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, GREY, PINK, WHITE } from '../../../glyphs/palette.ts';

export const LINE_HEIGHT = 16;

export function wrapped(marked: string, width: number): string[] {
  return linesOf(marked, Math.floor(width / GLYPH_WIDTH));
}

export function widthOf(...lines: readonly string[]): number {
  return Math.max(0, ...lines.map((line) => textWidth(unstarred(line))));
}

/** One line, with its highlights. Returns the x after it. */
export function drawLine(list: DrawList, marked: string, x: number, y: number, colour = GREY): number {
  return spansOf(marked).reduce((at, { text, standsOut }) => list.text(text, at, y, standsOut ? PINK : colour), x);
}

/** Where a prompt goes: centred on `middle`, with its lower edge at `bottom`, and no wider than `width`. */
export interface Berth {
  readonly middle: number;
  readonly bottom: number;
  readonly width: number;
}

/** A key cap, if there is a key to press, and what it does. Returns the y of its top. */
export function drawPrompt(list: DrawList, berth: Berth, key: string, text: string, colour = WHITE): number {
  const cap = key ? textWidth(key) + 5 : 0;
  const lines = wrapped(text, berth.width - cap - 9);
  const [width, height] = [cap + widthOf(...lines) + 9, LINE_HEIGHT * lines.length + 2];
  const [x, y] = [Math.round(berth.middle - width / 2), berth.bottom - height];
  list.fill(x, y, width, height, BLACK);
  list.fill(x + 2, y + 2, cap, 14, GREY);
  list.text(key, x + 5, y + 2, BLACK);
  lines.forEach((line, row) => drawLine(list, line, x + cap + 6, y + 2 + LINE_HEIGHT * row, colour));
  return y;
}
