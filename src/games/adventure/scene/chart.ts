import type { Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BLACK, BLUE, DARK_GREY, GREEN, GREY, LIGHT_BLUE, LIGHT_GREEN, RED, ramp } from '../../../glyphs/palette.ts';
import type { MapView } from '../engine/view/view.ts';
import type { Gallery } from './gallery.ts';

const FADED = ramp('0 1 8 8 8 8 7 7 8 1 8 8 8 8 7 7');

/** The one colour that stands for a tile on a map. */
export function inkOf(gallery: Gallery, groundCode: number, sceneryCode: number): number {
  const [ground, scenery] = [gallery.content.grounds.all[groundCode]!, gallery.content.scenery.all[sceneryCode]!];
  if (ground.indoors || scenery.id === 'wall') return RED;
  if (scenery.solid) return scenery.burns ? GREEN : ground.id === 'stone' && !scenery.opaque ? DARK_GREY : GREY;
  if (ground.footing === 'water') return LIGHT_BLUE;
  const { colour } = gallery.grounds[groundCode]!;
  return colour === GREEN ? LIGHT_GREEN : ground.footing === 'deep' ? BLUE : colour;
}

/** A block for each run of tiles of one colour, one pixel to a tile. */
export function drawTiles(
  list: DrawList,
  left: number,
  top: number,
  { width, height }: Size,
  colourOf: (tile: number) => number,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0, end; x < width; x = end) {
      const colour = colourOf(y * width + x);
      for (end = x + 1; end < width && colourOf(y * width + end) === colour;) end++;
      list.fill(left + x, top + y, end - x, 1, colour);
    }
  }
}

/** The whole land, faded where the hero has not been. */
export function drawMap(gallery: Gallery, list: DrawList, map: MapView): void {
  drawTiles(list, 0, 0, map, (tile) => {
    const ink = inkOf(gallery, map.ground[tile]!, map.scenery[tile]!);
    return (map.seen[tile >> 3]! >> (tile & 7)) & 1 ? ink : ink === GREEN ? BLACK : FADED[ink]!;
  });
}
