import type { Cell, Grid } from './grid.ts';

export const CSI = '\x1b[';

/** VGA and ANSI number the same colours with red and blue swapped. */
const ANSI = [30, 34, 32, 36, 31, 35, 33, 37, 90, 94, 92, 96, 91, 95, 93, 97];

/** Turns pictures into the escape codes that change the last one into the next. */
export class Painter {
  private shown?: Grid;

  constructor(private readonly hasColour: boolean) {}

  /** The terminal no longer shows the last picture. */
  forget(): void {
    this.shown = undefined;
  }

  paint(grid: Grid): string {
    const last = this.shown?.width === grid.width && this.shown.height === grid.height ? this.shown : undefined;
    let [codes, ink, next] = ['', '', -1];
    grid.cells.forEach((cell, at) => {
      const [before, wanted] = [last?.cells[at], this.inkOf(cell)];
      if (before?.glyph === cell.glyph && this.inkOf(before) === wanted) return;
      const x = at % grid.width;
      if (at !== next || x === 0) codes += `${CSI}${(at - x) / grid.width + 1};${x + 1}H`;
      if (wanted !== ink) codes += `${CSI}${wanted}m`;
      codes += cell.glyph;
      [ink, next] = [wanted, at + 1];
    });
    this.shown = grid;
    return codes;
  }

  private inkOf({ colour, background, isLoud }: Cell): string {
    if (this.hasColour) return `${ANSI[colour]!};${ANSI[background]! + 10}`;
    return isLoud ? '7' : '0';
  }
}
