import { inBounds, type Point, type Size } from '../../../../../core/grid.ts';
import type { DrawList } from '../../../../../glyphs/draw-list.ts';
import type { Plot } from '../../../engine/modes/plot.ts';
import { drawGround } from '../../../scene/draw-ground.ts';
import { drawProp, drawSceneryRow } from '../../../scene/draw-scenery.ts';
import type { Gallery } from '../../../scene/gallery.ts';
import { Shot, type Tiles } from '../../../scene/shot.ts';
import { BARE_GROUND } from '../rules/lots.ts';
import { PIECES } from '../rules/pieces.ts';

/** Draws what is built on some tiles of grass, as the City shows it. `origin` is the pixel of the first tile. */
export function drawPlot(
  gallery: Gallery,
  list: DrawList,
  size: Size,
  origin: Point,
  plot: Size,
  pieces: Plot['pieces'],
): void {
  // One more tile stands for all that lies around.
  const outside = plot.width * plot.height;
  const tiles: Tiles = {
    ground: new Uint8Array(outside + 1).fill(gallery.content.grounds.indexOf(BARE_GROUND)),
    scenery: new Uint8Array(outside + 1).fill(gallery.content.scenery.indexOf('none')),
    indexOf: (x, y) => (inBounds(plot, x, y) ? y * plot.width + x : outside),
  };
  const built = pieces.map(({ piece, x, y }) => ({ ...PIECES.get(piece), x, y }));
  for (const { layer, is, x, y } of built) {
    if (layer === 'ground') tiles.ground[tiles.indexOf(x, y)] = gallery.content.grounds.indexOf(is);
    if (layer === 'scenery') tiles.scenery[tiles.indexOf(x, y)] = gallery.content.scenery.indexOf(is);
  }
  const shot = new Shot(gallery, list, size, origin, tiles, 0);
  drawGround(shot);
  for (let row = 0; row < plot.height; row++) {
    drawSceneryRow(shot, row, []);
    for (const { layer, is, x, y } of built) {
      if (layer === 'prop' && y === row) drawProp(shot, { id: 0, kind: is, x, y, isSolid: true, isOpen: false });
    }
  }
}
