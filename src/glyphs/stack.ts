import { GLYPH_HEIGHT, GLYPH_WIDTH } from './code-page.ts';
import { codeOf, glyphRow, isGlyph } from './font.ts';
import type { Ramp } from './palette.ts';

/** One glyph in one colour. `x` and `y` are the top left of its 9×16 cell, in font pixels. */
export interface Layer {
  readonly glyph: string;
  readonly colour: number;
  readonly x: number;
  readonly y: number;
}

/** Layers from the bottom up. */
export type Stack = readonly Layer[];

const LAYER = /^\s*(\S)\s+(\d|1[0-5])\s+(-?\d+)\s+(-?\d+)\s*$/;

/** Reads a recipe: `GLYPH COLOUR X Y` for each layer, bottom first, with `|` between layers. */
export function stack(recipe: string): Stack {
  return recipe.split('|').map((part) => {
    const fields = LAYER.exec(part);
    if (!fields || !isGlyph(fields[1]!)) throw new Error(`Bad layer "${part.trim()}" in a sprite.`);
    return { glyph: fields[1]!, colour: Number(fields[2]), x: Number(fields[3]), y: Number(fields[4]) };
  });
}

export function shifted(layers: Stack, dx: number, dy: number): Stack {
  return layers.map((layer) => ({ ...layer, x: layer.x + dx, y: layer.y + dy }));
}

export function recoloured(layers: Stack, ramp: Ramp): Stack {
  return layers.map((layer) => ({ ...layer, colour: ramp[layer.colour]! }));
}

const PAIRS = ['()', '[]', '{}', '<>', '/\\', '►◄', '«»', '→←', '┌┐', '└┘', '⌐¬', '▌▐', '├┤', 'bd', 'pq'];
const TWINS = new Map(PAIRS.flatMap((pair) => [[pair[0]!, pair[1]!] as const, [pair[1]!, pair[0]!] as const]));

/** The first and last inked columns of a glyph, added together. */
function inkCentre(glyph: string): number {
  let columns = 0;
  for (let y = 0; y < GLYPH_HEIGHT; y++) columns |= glyphRow(codeOf(glyph), y);
  return columns === 0 ? GLYPH_WIDTH - 1 : 31 - Math.clz32(columns & -columns) + (31 - Math.clz32(columns));
}

/** Faces a stack the other way. A flipped glyph is not in the font, so layers move and lopsided ones swap for a twin. */
export function mirrored(layers: Stack, width: number): Stack {
  return layers.map((layer) => {
    const glyph = TWINS.get(layer.glyph) ?? layer.glyph;
    return { ...layer, glyph, x: width - 1 - layer.x - Math.round((inkCentre(layer.glyph) + inkCentre(glyph)) / 2) };
  });
}
