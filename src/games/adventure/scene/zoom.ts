import type { Box, Size } from '../../../core/grid.ts';
import { SIDE } from '../engine/hero/senses.ts';
import { BOTTOM_BAR, TOP_BAR } from './hud.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

/** The least picture that shows nine tiles on every side of the hero. */
export const NINE_TILES: Size = { width: 19 * TILE_WIDTH, height: 19 * TILE_HEIGHT };
/** The largest picture that the tiles which a hero knows still fill, while the camera glides a tile behind. */
export const ALL_TILES: Size = {
  width: (SIDE - 2) * TILE_WIDTH,
  height: (SIDE - 2) * TILE_HEIGHT + TOP_BAR + BOTTOM_BAR,
};
const WIDEST = 2;
/** The closest view keeps to whole pixels only if that leaves the wider ones this much to add. */
const LEAST_RANGE = 1.1;
/** For the sake of whole pixels, it may be this much closer, which leaves half of each ninth tile in sight. */
const HALF_A_TILE = 19 / 18;

/** Device pixels to one pixel of the world, in a window of device pixels. `zoomOut` is the View setting, from 0 to 2. */
export function worldScale({ width, height }: Size, zoomOut: number): number {
  const nearest = Math.min(width / NINE_TILES.width, height / NINE_TILES.height);
  const farthest = Math.min(nearest, Math.max(width / ALL_TILES.width, height / ALL_TILES.height));
  const whole = [Math.floor(nearest), Math.floor(nearest * HALF_A_TILE)];
  const close = whole.find((scale) => scale >= farthest * LEAST_RANGE) ?? nearest;
  return close + ((farthest - close) * zoomOut) / WIDEST;
}

/** The HUD grows with the picture, and beyond this many times its usual size it would cover the room. */
const CLOSEST_ROOM = 1.5;

/** The scale at which a room is seen from wall to wall: closer than usual on most screens, and farther on an upright phone. */
export function roomScale({ width, height }: Size, room: Box | undefined, usual: number): number {
  if (!room) return usual;
  const across = width / (room.width * TILE_WIDTH);
  return Math.min(
    across,
    CLOSEST_ROOM * usual,
    Math.max(usual, height / (room.height * TILE_HEIGHT + TOP_BAR + BOTTOM_BAR)),
  );
}
