import { inBounds, type Box, type Size } from '../../../core/grid.ts';
import { BLACK, GREY, YELLOW } from '../../../glyphs/palette.ts';
import { lettersOf, wrap, type Line } from './text.ts';

export interface Cell {
  readonly glyph: string;
  readonly colour: number;
  readonly background: number;
  /** Its background means something, so without colours it is shown in reverse. */
  readonly isLoud?: boolean;
}

const BLANK: Cell = { glyph: ' ', colour: GREY, background: BLACK };

/** One picture for the terminal. Whatever falls outside it is left out. */
export class Grid implements Size {
  readonly cells: Cell[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cells = new Array<Cell>(width * height).fill(BLANK);
  }

  put(x: number, y: number, cell: Cell): void {
    if (inBounds(this, x, y)) this.cells[y * this.width + x] = cell;
  }

  /** One row, cut short at a width. Returns the x after it. */
  write(x: number, y: number, line: Line, width = Infinity): number {
    const letters = lettersOf(line).slice(0, Math.max(0, width));
    letters.forEach(({ glyph, colour }, at) => this.put(x + at, y, { glyph, colour, background: BLACK }));
    return x + letters.length;
  }

  /** Wraps lines into a box, as far as they fit. Returns the y after them. */
  flow({ x, y, width, height }: Box, lines: readonly Line[]): number {
    const rows = lines.flatMap((line) => wrap(line, width)).slice(0, Math.max(0, height));
    rows.forEach((row, at) => this.write(x, y + at, row));
    return y + rows.length;
  }

  centre(y: number, line: Line, { x, width }: Pick<Box, 'x' | 'width'> = { x: 0, width: this.width }): void {
    this.write(x + Math.max(0, (width - lettersOf(line).length) >> 1), y, line, width);
  }

  highlight(x: number, y: number, width: number): void {
    for (let at = x; at < x + width && inBounds(this, at, y); at++) {
      this.put(at, y, { ...this.cells[y * this.width + at]!, colour: BLACK, background: GREY, isLoud: true });
    }
  }

  /** Clears a box, and draws a border on its rim. */
  frame({ x, y, width, height }: Box, title = '', colour = GREY): void {
    const row = (left: string, middle: string, right: string): Line => [
      [left + middle.repeat(width - 2) + right, colour],
    ];
    this.write(x, y, row('┌', '─', '┐'));
    for (let at = 1; at < height - 1; at++) this.write(x, y + at, row('│', ' ', '│'));
    this.write(x, y + height - 1, row('└', '─', '┘'));
    if (title) this.write(x + 2, y, [[` ${title} `, YELLOW]], width - 4);
  }

  toString(): string {
    const rowAt = (y: number): Cell[] => this.cells.slice(y * this.width, (y + 1) * this.width);
    return Array.from({ length: this.height }, (_, y) =>
      rowAt(y)
        .map(({ glyph }) => glyph)
        .join('')
        .trimEnd(),
    ).join('\n');
  }
}
