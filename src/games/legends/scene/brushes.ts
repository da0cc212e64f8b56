import { distance, type Box, type Point } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import type { Shade } from '../../../glyphs/font.ts';
import { BLACK, DARK_GREY, LIGHT_RED, RED, UNCHANGED, WHITE } from '../../../glyphs/palette.ts';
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

export function between(from: Point, to: Point, part: number): Point {
  return { x: Math.round(from.x + (to.x - from.x) * part), y: Math.round(from.y + (to.y - from.y) * part) };
}

export function disc(list: DrawList, { x, y }: Point, radius: number, squash: number, colour: number): void {
  for (let row = -Math.floor(radius * squash); row <= radius * squash; row++) {
    const half = Math.round(Math.sqrt(Math.max(0, radius * radius - (row / squash) * (row / squash))));
    list.fill(x - half, y + row, 2 * half, 1, colour);
  }
}

/** A line of square dots, `gap` pixels apart. */
export function dotted(list: DrawList, from: Point, to: Point, colour: number, weight: number, gap: number): void {
  const dots = Math.max(1, Math.round(distance(from, to) / gap));
  for (let dot = 0; dot <= dots; dot++) {
    const { x, y } = between(from, to, dot / dots);
    list.fill(x - (weight >> 1), y - (weight >> 1), weight, weight, colour);
  }
}

/** Marks ground that is about to be hit, by pattern as well as by colour. */
export function stripes(list: DrawList, box: Box): void {
  const { x, y, width, height } = box;
  list.clip(x, y, width, height);
  for (let row = 0; row < height; row += 2) {
    for (let left = (row % 12) - 12; left < width; left += 12) list.fill(x + left, y + row, 6, 2, RED);
  }
  list.unclip();
  outline(list, box, LIGHT_RED);
}
