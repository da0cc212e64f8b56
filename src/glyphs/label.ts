import type { Size } from '../core/grid.ts';
import { GLYPH_HEIGHT } from './code-page.ts';
import { DrawList, textWidth } from './draw-list.ts';
import { BLACK } from './palette.ts';

export interface Word {
  readonly text: string;
  readonly ink: number;
  readonly paper?: number;
}

/** One line on a black plate. It is plain data, so it can go to a worker. */
export type Label = readonly Word[];

/** On each side of each word. */
const MARGIN = 2;

export function sizeOf(label: Label): Size {
  return { width: label.reduce((sum, { text }) => sum + textWidth(text) + 2 * MARGIN, 0), height: GLYPH_HEIGHT };
}

export function drawingOf(label: Label): DrawList {
  const list = new DrawList();
  let x = MARGIN;
  for (const { text, ink, paper = BLACK } of label) {
    list.fill(x - 1, 0, textWidth(text) + 1, GLYPH_HEIGHT, paper);
    x = list.text(text, x, 0, ink) + 2 * MARGIN;
  }
  return list;
}
