// Large letters, built of dots from the font's own shapes.
import { GLYPH_HEIGHT, GLYPH_WIDTH } from '../../../../../glyphs/code-page.ts';
import { codeOf, glyphRow } from '../../../../../glyphs/font.ts';
import type { Layer, Stack } from '../../../../../glyphs/stack.ts';
import { dot } from '../../../scene/sprites/dots.ts';
import { TILE_WIDTH } from '../../../scene/tile.ts';

export interface Ink {
  /** Bands of colour, from the top down. */
  readonly bands: readonly number[];
  /** The upper edges. */
  readonly shine: number;
  /** The thickness behind the face. */
  readonly depth: number;
}

export interface Cut {
  /** Pixels for each of the font's. */
  readonly wide: number;
  readonly tall: number;
  /** How far a row is pushed to the right. Rows count from the top. */
  readonly sway?: (row: number) => number;
}

export interface Type {
  readonly body: Stack;
  /** The ends of its top row and of its bottom row, where eyes and feet go. */
  readonly crown: Edge;
  readonly base: Edge;
}

export interface Edge {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

/** The row of the font that capitals stand on, and the pixel of a tile that it comes to. */
const BASELINE = { font: 12, tile: 12 };

/** A glyph enlarged, standing in the middle of its tile. */
export function typeOf(glyph: string, { bands, shine, depth }: Ink, { wide, tall, sway = () => 0 }: Cut): Type {
  const isInked = (x: number, y: number): boolean => y >= 0 && ((glyphRow(codeOf(glyph), y) >> x) & 1) === 1;
  const cells = Array.from({ length: GLYPH_WIDTH * GLYPH_HEIGHT }, (_, at) => ({
    x: at % GLYPH_WIDTH,
    y: Math.floor(at / GLYPH_WIDTH),
  })).filter(({ x, y }) => isInked(x, y));
  const columns = cells.map(({ x }) => x);
  const [top, bottom] = [cells[0]!.y, cells.at(-1)!.y];
  const middle = (Math.min(...columns) + Math.max(...columns) + 1) / 2;
  const left = (x: number, y: number): number => Math.round(TILE_WIDTH / 2 - 1 + (x - middle) * wide + sway(y - top));
  const upper = (y: number): number => Math.round(BASELINE.tile + (y - BASELINE.font) * tall);

  const [back, face, edges]: [Layer[], Layer[], Layer[]] = [[], [], []];
  for (const { x, y } of cells) {
    const colour = bands[Math.min(bands.length - 1, Math.floor((bands.length * (y - top)) / (bottom - top + 1)))]!;
    for (let across = left(x, y); across <= left(x + 1, y) - 2; across++) {
      for (let down = upper(y); down <= Math.max(upper(y), upper(y + 1) - 2); down++) {
        if (!isInked(x + 1, y) || !isInked(x, y + 1)) back.push(dot(across + 1, down + 1, depth));
        face.push(dot(across, down, colour));
      }
      if (!isInked(x, y - 1)) edges.push(dot(across, upper(y) - 1, shine));
    }
  }
  const edge = (row: number, y: number): Edge => {
    const inked = cells.filter((cell) => cell.y === row).map(({ x }) => x);
    return { left: left(inked[0]!, row), right: left(inked.at(-1)! + 1, row), y };
  };
  return { body: [...back, ...edges, ...face], crown: edge(top, upper(top)), base: edge(bottom, upper(bottom + 1)) };
}

/** Two places along an edge, far enough apart for a pair of eyes or feet. */
export function pairOn({ left, right }: Edge): [number, number] {
  const middle = (left + right) / 2;
  const half = Math.max(4, Math.min(8, (right - left) / 2 - 4));
  return [Math.round(middle - half), Math.round(middle + half)];
}
