import { hashPoint } from '../../../../../core/hash.ts';
import { BLACK } from '../../../../../glyphs/palette.ts';
import { figure, flat, flats } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import type { HouseLook } from '../../../scene/sprites/house.ts';
import type { PropLook } from '../../../scene/sprites/props.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';
import { BOULDERS } from './scenery.ts';

const ARCH =
  '█ 8 0 0 | █ 8 9 0 | ♠ 7 0 -6 | ♠ 7 10 -6 | ▬ 7 5 -12 | ☻ 0 3 -1 | ☻ 0 7 -1 | ▄ 0 2 0 | ▄ 0 7 0 | ■ 0 5 -1';
export const CAVE_MOUTH = `${ARCH} | ~ 10 2 -4 | ~ 10 8 -5 | " 10 5 0`;
const ROLLED_SHUT = figure(ARCH, '☻ 7 2 1 | ☻ 7 8 1 | ☻ 7 5 -2 | ▄ 7 4 -1 | ■ 7 2 0 | ■ 7 8 0 | @ 2 5 1');
const ROLLED_BACK = figure(CAVE_MOUTH, '▐ 7 12 0');
export const ROCK_DOOR: PropLook = { sprite: ({ isOpen }) => (isOpen ? ROLLED_BACK : ROLLED_SHUT) };

const HEWN = flat('█ 8 0 0 | █ 8 9 0 | ~ 7 0 1 | ~ 7 9 5 | ~ 0 2 9 | ~ 0 9 13 | ∙ 7 3 5');
const TURF = figure('▄ 2 0 -6 | ▄ 2 9 -6 | ♥ 2 0 2 | ♥ 2 10 3 | ♣ 10 0 -5 | ♣ 10 9 -4 | ! 10 5 3');
const PORTHOLE = flat('☻ 0 5 0 | ■ 0 5 0 | ♦ 14 5 1 | • 12 5 3');
const DAUBS = flats('☼ 10 5 0', '≈ 14 1 0 | ♀ 14 9 0');

/** A mound of boulders with a turf brow, over a hewn and painted face. */
const cave: HouseLook = {
  outside(list, { x, y, width, height }, left, top) {
    const at = (column: number): number => left + column * TILE_WIDTH;
    const face = top + (height - 2) * TILE_HEIGHT;
    const door = width >> 1;
    for (let column = 0; column < width; column++) {
      for (let row = 0; row < height - 2; row++)
        list.sprite(BOULDERS[hashPoint(x + column, y + row) % BOULDERS.length]!, at(column), top + row * TILE_HEIGHT);
    }
    list.fill(left - 1, face, width * TILE_WIDTH + 2, 2 * TILE_HEIGHT + 1, BLACK);
    for (let column = 0; column < width; column++) {
      for (const row of [face, face + TILE_HEIGHT]) list.sprite(HEWN, at(column), row);
      list.sprite(TURF, at(column), face - 5);
      if (Math.abs(column - door) % 2) list.sprite(DAUBS[column & 2 ? 0 : 1]!, at(column), face + TILE_HEIGHT);
    }
    list.surface = Surface.bright;
    for (const column of [door - 2, door + 2]) list.sprite(PORTHOLE, at(column), face + 10);
  },
  cutWall: BOULDERS[2]!,
  backWall: HEWN,
  door: ROCK_DOOR,
};

const CANES = flat('█ 6 0 0 | █ 6 9 0 | │ 14 -3 0 | │ 14 3 0 | │ 14 9 0 | · 0 -3 -2 | · 0 3 4 | · 0 9 0');
const FRONDS = figure('█ 2 0 -2 | █ 2 9 -2 | ▼ 2 1 7 | ▼ 2 10 7 | ▼ 10 0 -4 | ▼ 10 9 2 | v 10 0 4 | v 10 9 -5');
const SHUTTER = flat('■ 0 3 0 | ■ 0 7 0 | ■ 1 4 0 | ■ 1 6 0 | ∙ 11 3 -2');

/** Cane walls under a thatch of fronds. */
const bamboo: HouseLook = {
  outside(list, { width, height }, left, top) {
    list.fill(left - 1, top, width * TILE_WIDTH + 2, height * TILE_HEIGHT + 1, BLACK);
    for (let row = height - 1; row >= 0; row--) {
      for (let column = 0; column < width; column++)
        list.sprite(row < height - 2 ? FRONDS : CANES, left + column * TILE_WIDTH, top + row * TILE_HEIGHT);
    }
    list.surface = Surface.window;
    for (const column of [1, width - 2])
      list.sprite(SHUTTER, left + column * TILE_WIDTH, top + (height - 1.5) * TILE_HEIGHT);
  },
  cutWall: FRONDS,
  backWall: CANES,
};

export const JUNGLE_HOUSES: Readonly<Record<string, HouseLook>> = { cave, bamboo };
