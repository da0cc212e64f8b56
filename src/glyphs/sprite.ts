import type { Box } from '../core/grid.ts';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from './code-page.ts';
import { codeOf, glyphRow } from './font.ts';
import { stack, type Stack } from './stack.ts';

/** Stands for the outline in a raster. It is always black, whatever the ramp. */
export const OUTLINE = 16;
const EMPTY = 255;

/** A sprite's pixels, as runs of one colour: four numbers each, for y, x, length and colour. */
export interface Raster {
  readonly runs: Int16Array;
  /** The smallest box that holds every run. */
  readonly bounds: Box;
}

interface Part {
  readonly layers: Stack;
  readonly outlined: boolean;
}

/** Stacks of glyphs, rasterised once, on first use. */
export class Sprite {
  private cached?: Raster;

  constructor(readonly parts: readonly Part[]) {}

  get raster(): Raster {
    return (this.cached ??= rasterise(this.parts));
  }
}

type Recipe = string | Stack;

function partOf(recipes: Recipe[], outlined: boolean): Part {
  return { layers: recipes.flatMap((recipe) => (typeof recipe === 'string' ? stack(recipe) : recipe)), outlined };
}

/** Ground and decoration, without an outline. Later recipes lie on top. */
export function flat(...recipes: Recipe[]): Sprite {
  return new Sprite([partOf(recipes, false)]);
}

/** Anything that stands, with one black outline around all of its recipes. */
export function figure(...recipes: Recipe[]): Sprite {
  return new Sprite([partOf(recipes, true)]);
}

/** Several sprites as one, each keeping its own outline. */
export function together(...sprites: Sprite[]): Sprite {
  return new Sprite(sprites.flatMap((sprite) => sprite.parts));
}

/** A large figure, in parts that each get an outline. Its positions are centres. */
export function drawing(...parts: string[]): Sprite {
  return together(...parts.map((part) => figure(stack(part, 'centre'))));
}

/** Applies a change, such as `mirrored` or `recoloured`, to every stack of a sprite. */
export function altered(sprite: Sprite, change: (layers: Stack) => Stack): Sprite {
  return new Sprite(sprite.parts.map((part) => ({ ...part, layers: change(part.layers) })));
}

function rasterise(parts: readonly Part[]): Raster {
  const layers = parts.flatMap((part) => part.layers);
  const left = layers.reduce((least, layer) => Math.min(least, layer.x), 0) - 1;
  const top = layers.reduce((least, layer) => Math.min(least, layer.y), 0) - 1;
  const width = layers.reduce((most, layer) => Math.max(most, layer.x), 0) + GLYPH_WIDTH + 1 - left;
  const height = layers.reduce((most, layer) => Math.max(most, layer.y), 0) + GLYPH_HEIGHT + 1 - top;
  const pixels = new Uint8Array(width * height).fill(EMPTY);

  const stamp = (stamped: Stack, offset: number, ink?: number): void => {
    for (const { glyph, colour, x, y } of stamped) {
      const code = codeOf(glyph);
      for (let row = 0; row < GLYPH_HEIGHT; row++) {
        let at = (y - top + row) * width + x - left + offset;
        for (let bits = glyphRow(code, row); bits !== 0; bits >>= 1, at++) if (bits & 1) pixels[at] = ink ?? colour;
      }
    }
  };
  for (const part of parts) {
    if (part.outlined) for (const offset of [-1, 1, -width, width]) stamp(part.layers, offset, OUTLINE);
    stamp(part.layers, 0);
  }
  return runsOf(pixels, { x: left, y: top, width, height });
}

function runsOf(pixels: Uint8Array, area: Box): Raster {
  const runs: number[] = [];
  let [left, right] = [Infinity, -Infinity];
  for (let y = 0; y < area.height; y++) {
    for (let x = 0, end; x < area.width; x = end) {
      const colour = pixels[y * area.width + x]!;
      for (end = x + 1; end < area.width && pixels[y * area.width + end] === colour;) end++;
      if (colour === EMPTY) continue;
      runs.push(area.y + y, area.x + x, end - x, colour);
      left = Math.min(left, area.x + x);
      right = Math.max(right, area.x + end);
    }
  }
  const bounds =
    runs.length === 0
      ? { x: 0, y: 0, width: 0, height: 0 }
      : { x: left, y: runs[0]!, width: right - left, height: runs.at(-4)! + 1 - runs[0]! };
  return { runs: Int16Array.from(runs), bounds };
}
