import { GLYPH_HEIGHT, GLYPH_WIDTH } from './code-page.ts';
import { codeOf, glyphRow, isGlyph } from './font.ts';
import type { Ramp } from './palette.ts';
import { SHAPES } from './shapes.ts';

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

/** What a glyph's X and Y name: the top left corner of its cell, or the centre of its ink. */
export type Anchor = 'corner' | 'centre';

/**
 * Reads a recipe, which is marks with `|` between them, bottom first. A mark is `GLYPH COLOUR X Y`,
 * `SHAPE COLOUR X Y WIDTH HEIGHT` around a centre, or `line COLOUR X Y X Y THICKNESS`. `both` before a mark repeats it
 * across x = 0.
 */
export function stack(recipe: string, anchor: Anchor = 'corner'): Stack {
  return recipe.split('|').flatMap((mark) => layersOf(mark.trim(), anchor));
}

function layersOf(mark: string, anchor: Anchor): Stack {
  const fields = LAYER.exec(mark);
  if (fields && isGlyph(fields[1]!)) {
    const layer = { glyph: fields[1]!, colour: Number(fields[2]), x: Number(fields[3]), y: Number(fields[4]) };
    return [anchor === 'centre' ? centred(layer) : layer];
  }
  const [name = '', ...words] = mark.split(/\s+/);
  if (name === 'both') {
    const half = layersOf(words.join(' '), anchor);
    return [...half, ...mirrored(half, 0)];
  }
  const [colour = 0, ...numbers] = words.map(Number);
  if (!Object.hasOwn(SHAPES, name)) throw new Error(`Bad layer "${mark}" in a sprite.`);
  return SHAPES[name]!(colour, numbers);
}

function centred(layer: Layer): Layer {
  const rows = Array.from({ length: GLYPH_HEIGHT }, (_, y) => glyphRow(codeOf(layer.glyph), y));
  const down = rows.findIndex(Boolean) + rows.findLastIndex(Boolean) + 1;
  return { ...layer, x: layer.x - Math.ceil((inkCentre(layer.glyph) + 1) / 2), y: layer.y - Math.floor(down / 2) };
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
