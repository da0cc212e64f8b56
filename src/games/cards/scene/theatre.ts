import type { Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, BLUE, BROWN, LIGHT_RED, RED, YELLOW } from '../../../glyphs/palette.ts';

const BOARDS = 20;
const SWAG = 40;

/** The back wall and the boards, which end at `floor`, with a spotlight on each of some points. */
export function drawSet(list: DrawList, { width, height }: Size, floor: number, spots: number[], time: number): void {
  const top = floor - BOARDS;
  list.fill(0, 0, width, height, BLACK);
  list.fill(0, 0, width, top, BLUE, '░');
  list.fill(0, top, width, BOARDS, BROWN, '▒');
  spots.forEach((x, index) => {
    const sway = Math.round(5 * Math.sin(time / 2 + 2 * index));
    for (let y = 0; y < top; y += 2) {
      const half = Math.round(16 + (38 * y) / top);
      const middle = x + Math.round(sway * (1 - y / top));
      list.fill(middle - half - 4, y, 2 * half + 8, 2, BLUE, '▒');
      list.fill(middle - half, y, 2 * half, 2, BLUE);
    }
    for (let y = 1; y < BOARDS - 1; y++) {
      const depth = (2 * y + 1) / BOARDS - 1;
      const half = Math.round(58 * Math.sqrt(1 - depth * depth));
      list.fill(x - half, top + y, 2 * half, 1, BROWN);
      list.fill(x - half + 9, top + y, Math.max(0, 2 * half - 18), 1, YELLOW, '░');
    }
  });
  for (let row = 0; row < BOARDS / 5; row++) {
    list.fill(0, top + 5 * row, width, 1, BLACK);
    for (let x = (row * 17) % 46; x < width; x += 46) list.fill(x, top + 5 * row, 1, 5, BLACK);
  }
}

export function drawCurtains(list: DrawList, width: number, floor: number, reach: number): void {
  const tie = Math.round(floor * 0.62);
  for (let y = 0; y < floor; y++) {
    const pull = y < tie ? 1 - (y / tie) * (y / tie) : (0.5 * (y - tie)) / (floor - tie);
    const drape = Math.round(reach * (0.4 + 0.6 * pull));
    const stripe = (from: number, length: number, colour: number, shade?: '▒'): void => {
      list.fill(from, y, length, 1, colour, shade);
      list.fill(width - from - length, y, length, 1, colour, shade);
    };
    stripe(0, drape + 1, BLACK);
    stripe(0, drape, Math.abs(y - tie) < 2 ? YELLOW : RED);
    if (Math.abs(y - tie) < 2) continue;
    for (const fold of [0.1, 0.42, 0.74]) {
      stripe(Math.round(drape * fold), 1, LIGHT_RED);
      stripe(Math.round(drape * (fold + 0.14)), Math.ceil(drape / 10), BLACK, '▒');
    }
  }
  for (let x = 0; x < width; x++) {
    const hang = 6 + Math.round(6 * Math.sin((Math.PI * (x % SWAG)) / SWAG));
    list.fill(x, 0, 1, hang + 2, BLACK);
    list.fill(x, 0, 1, hang, RED);
    list.fill(x, hang - 4, 1, 2, BLACK, '▒');
    list.fill(x, hang, 1, 1, YELLOW);
  }
}
