import type { Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import type { Shade } from '../../../glyphs/font.ts';

/** Where the parts of the night scene stand in a picture of any shape, in font pixels. */
export interface Stage extends Size {
  /** The far shore of the lake. */
  readonly horizon: number;
  readonly moon: { readonly x: number; readonly y: number };
  /** The foot of the campfire. */
  readonly fire: { readonly x: number; readonly y: number };
}

/** The camp and the tower keep to the right, clear of the menu. In a tall picture they rise above it instead. */
export function stageOf({ width, height }: Size): Stage {
  const isTall = height > width * 1.2;
  const horizon = isTall ? Math.round(Math.max(220, height * 0.36)) : height - 92;
  const moonX = Math.round(Math.min(width * 0.81, width - 52));
  return {
    width,
    height,
    horizon,
    moon: { x: moonX, y: horizon - Math.min(104, Math.round(horizon * 0.38)) },
    fire: { x: Math.round(width * (isTall ? 0.4 : 0.61)), y: horizon + 46 },
  };
}

/** An ellipse, as one strip of a block or shade glyph for each two rows. */
export function oval(
  list: DrawList,
  centre: { readonly x: number; readonly y: number },
  [across, down]: readonly [number, number],
  colour: number,
  shade?: Shade,
): void {
  for (let dy = -down; dy < down; dy += 2) {
    const half = Math.round(across * Math.sqrt(1 - ((dy + 1) / down) ** 2));
    list.fill(centre.x - half, centre.y + dy, 2 * half, 2, colour, shade);
  }
}
