import type { Box, Point } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import type { Shade } from '../../../glyphs/font.ts';
import { BLACK, DARK_GREY, UNCHANGED, WHITE } from '../../../glyphs/palette.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';

/** Draws a sprite with the middle of its lower edge at a point. */
export function stand(list: DrawList, sprite: Sprite, foot: Point, ramp = UNCHANGED, scale = 1): void {
  const { x, y, width, height } = sprite.raster.bounds;
  list.sprite(sprite, foot.x - (x + Math.floor(width / 2)) * scale, foot.y - (y + height) * scale, ramp, scale);
}

export function centre(list: DrawList, sprite: Sprite, box: Box, ramp = UNCHANGED, scale = 1): void {
  const y = box.y + Math.floor((box.height + sprite.raster.bounds.height * scale) / 2);
  stand(list, sprite, { x: box.x + Math.floor(box.width / 2), y }, ramp, scale);
}

/** A colour seen through black, which keeps the ground calm behind figures. */
export function tile(list: DrawList, { x, y, width, height }: Box, colour: number, shade: Shade = '▒'): void {
  list.fill(x, y, width, height, BLACK);
  list.fill(x, y, width - 1, height - 1, colour, shade);
}

export function outline(list: DrawList, { x, y, width, height }: Box, colour: number, weight = 1): void {
  list.fill(x, y, width, weight, colour);
  list.fill(x, y + height - weight, width, weight, colour);
  list.fill(x, y, weight, height, colour);
  list.fill(x + width - weight, y, weight, height, colour);
}

/** `loss` is the part of `full` that is about to go, and is marked in white. Both are fractions. */
export function healthBar(list: DrawList, box: Box, full: number, loss: number, colour: number): void {
  const { x, y, width, height } = box;
  const [filled, kept] = [full, Math.max(0, full - loss)].map((part) => Math.ceil(part * width)) as [number, number];
  list.fill(x - 1, y - 1, width + 2, height + 2, BLACK);
  list.fill(x, y, width, height, DARK_GREY);
  list.fill(x, y, filled, height, WHITE);
  list.fill(x, y, kept, height, colour);
}
