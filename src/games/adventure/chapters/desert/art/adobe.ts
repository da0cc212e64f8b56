import { BLACK } from '../../../../../glyphs/palette.ts';
import { flat } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import type { HouseLook } from '../../../scene/sprites/house.ts';
import { flame } from '../../../scene/sprites/scenery-look.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';

const THATCH = flat(
  '█ 14 0 0 | █ 14 9 0 | " 6 1 0 | " 6 10 2 | " 6 5 7 | ▬ 6 0 4 | ▬ 6 11 4 | ▬ 6 5 4 | " 14 0 10 | " 14 9 10 | ─ 4 0 8 | ─ 4 9 8',
);
const WALL = flat('█ 2 0 0 | █ 2 9 0 | ∙ 10 0 -3 | ∙ 10 9 -3 | ∙ 10 4 4 | ∙ 10 13 4');
const EAVES = flat('─ 0 0 -7 | ─ 0 9 -7 | " 14 0 -1 | " 14 9 -1');
const PLINTH = flat('─ 14 0 6 | ─ 14 9 6 | ─ 6 0 7 | ─ 6 9 7 | ─ 0 0 8 | ─ 0 9 8');
/** A beam is a bound bundle of grass. */
const BEAM = flat('│ 0 -3 0 | │ 0 3 0 | │ 10 -1 0 | │ 14 1 0 | - 6 0 -3 | - 6 0 4');
const WINDOW = flat('■ 14 3 1 | ■ 14 7 1 | ■ 14 5 -1 | ■ 1 4 1 | ■ 1 6 1 | ∙ 11 3 -1');
const RIDGE = flat('▲ 4 0 -8 | ▲ 4 9 -8 | ▲ 12 1 -8 | ▲ 12 10 -8 | ─ 4 0 -5 | ─ 4 9 -5');
const FLAME = flame(5, -12);

/** The Fire tribe's houses: green dotted walls between beams of grass, under thatch, with a flame on the ridge. */
export const ADOBE: HouseLook = {
  cutWall: flat('█ 2 0 0 | █ 2 9 0 | ─ 0 0 8 | ─ 0 9 8 | ─ 14 0 -7 | ─ 14 9 -7 | ∙ 10 4 0 | ∙ 10 13 2'),
  backWall: WALL,
  outside(list, { width, height }, left, top, time) {
    const at = (column: number): number => left + column * TILE_WIDTH;
    const [upper, lower] = [top + (height - 2) * TILE_HEIGHT, top + (height - 1) * TILE_HEIGHT];
    const door = width >> 1;
    list.surface = Surface.ground;
    list.fill(at(width), top + TILE_HEIGHT, 8, (height - 1) * TILE_HEIGHT, BLACK, '▒');
    list.surface = Surface.scenery;
    list.fill(left - 1, upper, width * TILE_WIDTH + 2, 2 * TILE_HEIGHT + 1, BLACK);
    for (let row = 0; row < height - 2; row++) {
      // Each course of thatch juts out beyond the one above.
      const [y, inset] = [top + row * TILE_HEIGHT, 4 * (height - 4 - row)];
      list.fill(left + inset - 1, y - 1, width * TILE_WIDTH - 2 * inset + 2, TILE_HEIGHT + 1, BLACK);
      for (let column = 0; column < width; column++)
        list.sprite(THATCH, at(column) + (column < door ? inset : -inset), y);
      list.sprite(THATCH, at(door), y);
    }
    for (let column = 0; column < width; column++) {
      for (const sprite of [WALL, EAVES]) list.sprite(sprite, at(column), upper);
      for (const sprite of [WALL, PLINTH]) list.sprite(sprite, at(column), lower);
      if (column > 0 && column < width - 1) list.sprite(RIDGE, at(column), top);
    }
    for (const x of [left, at(door) - 8, at(door + 1), at(width) - 8])
      for (const y of [upper, lower]) list.sprite(BEAM, x, y);
    list.surface = Surface.window;
    for (let column = 1; column < door - 1; column += 2)
      for (const x of [at(column) + 4, at(width - 1 - column) - 4]) list.sprite(WINDOW, x, upper + 5);
    list.surface = Surface.bright;
    list.sprite(frameOf(FLAME, time, 7), at(door), top);
  },
};
