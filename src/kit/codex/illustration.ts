import type { Box, Size } from '../../core/grid.ts';
import type { DrawList } from '../../glyphs/draw-list.ts';
import type { Ramp } from '../../glyphs/palette.ts';
import type { Sprite } from '../../glyphs/sprite.ts';

/** A sprite, and where it lies in a picture. */
export interface Part {
  readonly sprite: Sprite;
  readonly x?: number;
  readonly y?: number;
  readonly ramp?: Ramp;
}

/** The picture of a codex entry. */
export interface Illustration {
  /** The colour behind it. */
  readonly ground: number;
  /** What it shows at a time in seconds, back to front. */
  readonly parts: (time: number) => readonly Part[];
}

export function still(ground: number, ...parts: Part[]): Illustration {
  return { ground, parts: () => parts };
}

/** Rises by a pixel and settles, as figures do in every game. */
export function breathing(ground: number, ...parts: Part[]): Illustration {
  const risen = parts.map((part) => ({ ...part, y: (part.y ?? 0) - 1 }));
  return { ground, parts: (time) => (time % 1.6 < 0.8 ? parts : risen) };
}

const MOMENTS = [0, 0.2, 0.45, 0.9, 1.3];

/** The box that it moves in. */
export function boundsOf({ parts }: Illustration, moments = MOMENTS): Box {
  const boxes = moments.flatMap(parts).map(({ sprite: { raster }, x = 0, y = 0 }) => ({
    ...raster.bounds,
    x: raster.bounds.x + x,
    y: raster.bounds.y + y,
  }));
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const [right, bottom] = [boxes.map((box) => box.x + box.width), boxes.map((box) => box.y + box.height)];
  return { x, y, width: Math.max(...right) - x, height: Math.max(...bottom) - y };
}

/** Draws it in the middle. One that is too tall keeps its head, and loses its feet. */
export function drawIllustration(list: DrawList, size: Size, picture: Illustration, bounds: Box, time: number): void {
  const left = ((size.width - bounds.width) >> 1) - bounds.x;
  const top = Math.max(0, (size.height - bounds.height) >> 1) - bounds.y;
  list.fill(0, 0, size.width, size.height, picture.ground);
  for (const { sprite, x = 0, y = 0, ramp } of picture.parts(time)) list.sprite(sprite, left + x, top + y, ramp);
}
