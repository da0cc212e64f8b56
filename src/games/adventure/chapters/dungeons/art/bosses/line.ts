import { stepsBetween, type Point } from '../../../../../../core/grid.ts';
import type { Shot } from '../../../../scene/shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../../scene/tile.ts';

/** A line through the middles of some tiles, broken wherever one is not beside the last. */
export function drawLine(shot: Shot, tiles: readonly Point[], thickness: number, colour: number): void {
  tiles.forEach((to, index) => {
    const last = tiles[index - 1];
    const from = last && stepsBetween(last, to) === 1 ? last : to;
    shot.list.fill(
      shot.x(Math.min(from.x, to.x)) + (TILE_WIDTH - thickness) / 2,
      shot.y(Math.min(from.y, to.y)) + (TILE_HEIGHT - thickness) / 2,
      Math.abs(from.x - to.x) * TILE_WIDTH + thickness,
      Math.abs(from.y - to.y) * TILE_HEIGHT + thickness,
      colour,
    );
  });
}
