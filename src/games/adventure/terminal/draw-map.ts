import type { Box, Point } from '../../../core/grid.ts';
import { BLACK, DARK_GREY, PINK, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import type { Line } from '../../../kit/terminal/screen/text.ts';
import { bearing } from '../../../kit/text/bearing.ts';
import type { AdventureView, MapView } from '../engine/view/view.ts';
import { inkOf } from '../scene/chart.ts';
import type { Gallery } from '../scene/gallery.ts';

/** The whole zone, shrunk to fit, with its named places beside it. */
export function drawMap(gallery: Gallery, grid: Grid, area: Box, view: AdventureView, map: MapView): void {
  const tiles = Math.ceil(Math.max(map.height / (area.height - 2), (2 * map.width) / (area.width - 32)));
  const size = { width: 2 * Math.ceil(map.width / tiles), height: Math.ceil(map.height / tiles) };
  grid.frame(area, view.zone.name);
  for (let row = 0; row < size.height; row++) {
    for (let column = 0; column < size.width; column++) {
      const [x, y] = [
        Math.min(map.width - 1, ((column + 0.5) * tiles) >> 1),
        Math.min(map.height - 1, Math.floor((row + 0.5) * tiles)),
      ];
      const tile = y * map.width + x;
      const isSeen = (map.seen[tile >> 3]! >> (tile & 7)) & 1;
      const colour = inkOf(gallery, map.ground[tile]!, map.scenery[tile]!) || DARK_GREY;
      grid.put(area.x + 1 + column, area.y + 1 + row, { glyph: isSeen ? '▒' : '░', colour, background: BLACK });
    }
  }
  const key: Line[] = [];
  const mark = (glyph: string, at: Point, colour: number, name: string): void => {
    grid.write(area.x + 1 + Math.floor((2 * at.x) / tiles), area.y + 1 + Math.floor(at.y / tiles), [[glyph, colour]]);
    key.unshift([[`${glyph} `, colour], name]);
  };
  const { hero, goal } = view;
  map.places
    .slice(0, 26)
    .map((place, index) => ({ ...place, index }))
    .reverse()
    .forEach((place) => mark(String.fromCharCode(65 + place.index), place, YELLOW, place.name));
  if (goal.target) mark('♦', goal.target, PINK, `Goal: ${bearing(hero, goal.target)}`);
  mark('@', hero, WHITE, 'You');
  grid.flow(
    { x: area.x + size.width + 3, y: area.y + 1, width: area.width - size.width - 4, height: area.height - 2 },
    key,
  );
}
