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

/** The whole land, faded where the hero has not been. It has one pixel to a tile, and a block for each run of one colour. */
export function drawMap(gallery: Gallery, list: DrawList, { width, height, ground, scenery, seen }: MapView): void {
  const colourOf = (tile: number): number => {
    const ink = inkOf(gallery, ground[tile]!, scenery[tile]!);
    return (seen[tile >> 3]! >> (tile & 7)) & 1 ? ink : ink === GREEN ? BLACK : FADED[ink]!;
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0, end; x < width; x = end) {
      const colour = colourOf(y * width + x);
      for (end = x + 1; end < width && colourOf(y * width + end) === colour;) end++;
      list.fill(x, y, end - x, 1, colour);
    }
  }
}
