import { DrawList } from '../../src/glyphs/draw-list.ts';
import { Frame } from '../../src/glyphs/frame.ts';
import { BLUE } from '../../src/glyphs/palette.ts';
import { plot } from '../../src/glyphs/plotter.ts';
import type { Sprite } from '../../src/glyphs/sprite.ts';

/** Sprites side by side, each in the middle of a cell, for looking at them enlarged. */
export function sheetOf(sprites: readonly Sprite[], columns: number, width: number, height: number): Frame {
  const list = new DrawList();
  sprites.forEach((sprite, index) => {
    const { bounds } = sprite.raster;
    const x = (index % columns) * width + (width - bounds.width) / 2 - bounds.x;
    const y = Math.floor(index / columns) * height + (height - bounds.height) / 2 - bounds.y;
    list.sprite(sprite, x, y);
  });
  const frame = new Frame(columns * width, Math.ceil(sprites.length / columns) * height);
  plot(list, frame, BLUE);
  return frame;
}
