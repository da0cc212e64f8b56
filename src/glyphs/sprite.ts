import type { Box } from '../core/grid.ts';
import { GLYPH_HEIGHT, GLYPH_WIDTH } from './code-page.ts';
import { codeOf, glyphRow } from './font.ts';
import { stack, type Stack } from './stack.ts';

/** Stands for the outline while a sprite is rasterised. It is always black, whatever the ramp. */
const OUTLINE = 16;
const EMPTY = 255;

/** The numbers in one quad of a raster. */
export const QUAD_SIZE = 5;

/** A sprite's pixels in quads: four side by side, a byte each, so that one word draws them all. */
export interface Raster {
  /** For each quad: its y and x, its colours, a mask of the pixels that take a ramp, and a mask of all that are drawn. */
  readonly quads: Int32Array;
  /** The smallest box that holds every pixel. */
  readonly bounds: Box;
}

interface Part {
  readonly layers: Stack;
  readonly outlined: boolean;
}

/** Stacks of glyphs, rasterised once, on first use. */
export class Sprite {
  /** The number under which a `Sender` last sent it, and that sender's numbering. */
  sentAs = 0;
  sentIn?: object;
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

/** A sprite for each recipe, such as the frames of an animation. */
export const flats = (...recipes: Recipe[]): Sprite[] => recipes.map((recipe) => flat(recipe));
export const figures = (...recipes: Recipe[]): Sprite[] => recipes.map((recipe) => figure(recipe));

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
  return quadsOf(pixels, { x: left, y: top, width, height });
}

function quadsOf(pixels: Uint8Array, area: Box): Raster {
  const quads: number[] = [];
  let [left, right] = [Infinity, -Infinity];
  for (let y = 0; y < area.height; y++) {
    const row = pixels.subarray(y * area.width, (y + 1) * area.width);
    for (let x = 0; x < area.width; x++) {
      if (row[x] === EMPTY) continue;
      let [colours, inked, drawn] = [0, 0, 0];
      row.subarray(x, x + 4).forEach((colour, nth) => {
        if (colour === EMPTY) return;
        drawn |= 255 << (8 * nth);
        right = Math.max(right, area.x + x + nth + 1);
        if (colour === OUTLINE) return;
        inked |= 255 << (8 * nth);
        colours |= colour << (8 * nth);
      });
      quads.push(area.y + y, area.x + x, colours, inked, drawn);
      left = Math.min(left, area.x + x);
      x += 3;
    }
  }
  const bounds =
    quads.length === 0
      ? { x: 0, y: 0, width: 0, height: 0 }
      : { x: left, y: quads[0]!, width: right - left, height: quads.at(-QUAD_SIZE)! + 1 - quads[0]! };
  return { quads: Int32Array.from(quads), bounds };
}
