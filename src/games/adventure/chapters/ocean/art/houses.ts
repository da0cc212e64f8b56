import type { DrawList } from '../../../../../glyphs/draw-list.ts';
import { BLACK, BLUE, BROWN, CYAN, LIGHT_BLUE, LIGHT_CYAN, RED, WHITE } from '../../../../../glyphs/palette.ts';
import { figure, flat } from '../../../../../glyphs/sprite.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import type { House } from '../../../engine/state/zone.ts';
import { SMOKE, type HouseLook } from '../../../scene/sprites/house.ts';
import { hinged } from '../../../scene/sprites/props.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';

const COURSE = 10;
const BLOCK = 21;
const PORTHOLE = flat('☻ 3 2 0 | ☻ 3 8 0 | ☻ 3 5 -2 | ☻ 3 5 2 | ■ 1 4 -1 | ■ 1 7 -1 | ■ 1 5 1 | ∙ 11 3 -2');

function drawWindows(list: DrawList, { width }: House, left: number, top: number): void {
  list.surface = Surface.window;
  for (const side of [-2, 2]) list.sprite(PORTHOLE, left + ((width >> 1) + side) * TILE_WIDTH, top);
}

/** A dome of ice blocks, in courses two pixels high, with teal beams round its porch. */
function drawIgloo(list: DrawList, house: House, left: number, top: number, time: number): void {
  const [radius, height] = [(house.width * TILE_WIDTH) / 2, house.height * TILE_HEIGHT];
  const middle = left + radius;
  // Fuller than a circle, so that it covers the corners of its walls.
  const halfAt = (y: number): number => Math.round(radius * (1 - Math.min(1, (height - y - 2) / height) ** 3) ** 0.42);
  for (let y = 0; y < height; y += 2) list.fill(middle - halfAt(y) - 1, top + y - 1, 2 * halfAt(y) + 2, 4, BLACK);
  for (let y = 0; y < height; y += 2) {
    const half = halfAt(y);
    list.fill(middle - half, top + y, 2 * half, 2, WHITE);
    list.fill(middle + half * 0.3, top + y, half * 0.3, 2, LIGHT_CYAN, '▒');
    list.fill(middle + half - Math.round(half * 0.45), top + y, Math.round(half * 0.45), 2, LIGHT_CYAN);
  }
  for (let y = COURSE, row = 0; y < height; y += COURSE, row++) {
    const half = halfAt(y);
    list.fill(middle - half, top + y, 2 * half, 1, CYAN);
    for (let x = (row % 2) * (BLOCK / 2) - radius + BLOCK / 2; x < radius - 4; x += BLOCK)
      list.fill(middle + (x * half) / radius, top + y, 1, Math.min(COURSE, height - y), CYAN);
  }
  const floor = top + height;
  list.fill(middle - 16, floor - 29, 32, 30, BLACK);
  list.fill(middle - 15, floor - 28, 30, 28, CYAN);
  list.fill(middle - 18, floor - 31, 36, 6, BLACK);
  list.fill(middle - 17, floor - 30, 34, 4, CYAN);
  list.fill(middle - 17, floor - 31, 34, 2, WHITE);
  list.fill(middle - 5, top + 3, 10, 3, BLUE);
  for (let puff = 0; puff < 3; puff++) {
    const age = (time / 2.4 + puff / 3) % 1;
    list.sprite(SMOKE[Math.floor(age * SMOKE.length)]!, middle - 4 + age * age * 12, top - 8 - age * 18);
  }
  drawWindows(list, house, left, floor - 27);
}

const ICICLES = flat('▼ 15 0 -4 | ∙ 15 5 -7 | ▼ 11 9 -6');
const LIFEBELT = figure('○ 12 4 0 | ○ 12 6 0 | ○ 15 5 -1 | ○ 12 5 1');

/** Tarred boards under a steep blue roof, with snow on its ridge. */
function drawStiltHut(list: DrawList, house: House, left: number, top: number): void {
  const [width, height] = [house.width * TILE_WIDTH, house.height * TILE_HEIGHT];
  const eaves = height - 2 * TILE_HEIGHT;
  const insetAt = (y: number): number => Math.round(14 - (17 * y) / eaves);
  list.fill(left - 1, top + eaves, width + 2, 2 * TILE_HEIGHT + 1, BLACK);
  list.fill(left, top + eaves, width, 2 * TILE_HEIGHT, RED);
  for (let x = 5; x < width; x += 6) list.fill(left + x, top + eaves, 1, 2 * TILE_HEIGHT, BLACK, '▒');
  for (const x of [0, width - 3]) list.fill(left + x, top + eaves, 3, 2 * TILE_HEIGHT, WHITE);
  list.fill(left, top + height - 3, width, 3, BROWN);
  for (let y = 0; y < eaves; y += 6)
    list.fill(left + insetAt(y) - 1, top + y - 1, width - 2 * insetAt(y) + 2, 8, BLACK);
  for (let y = 0; y < eaves; y += 6) {
    const [x, length] = [left + insetAt(y), width - 2 * insetAt(y)];
    list.fill(x, top + y, length, 6, y < 12 ? WHITE : LIGHT_BLUE);
    if (y === 12) list.fill(x, top + y, length, 4, WHITE, '▒');
    if (y >= 12) list.fill(x, top + y + 5, length, 1, BLUE);
    for (let slate = y % 12 ? 4 : 9; y > 12 && slate < length; slate += 10)
      list.fill(x + slate, top + y + 1, 1, 4, BLUE);
  }
  for (let x = 0; x < width; x += TILE_WIDTH) list.sprite(ICICLES, left + x, top + eaves);
  list.sprite(LIFEBELT, left + 2 * TILE_WIDTH, top + height - 20);
  drawWindows(list, house, left, top + eaves + 8);
}

const ARCH = '☻ 0 2 -9 | ☻ 0 8 -9 | ☻ 0 5 -11 | █ 0 2 0 | █ 0 7 0 | ▄ 0 2 -11 | ▄ 0 7 -11';

export const OCEAN_HOUSES: Readonly<Record<string, HouseLook>> = {
  igloo: {
    outside: drawIgloo,
    cutWall: flat('█ 11 0 0 | █ 11 9 0 | ─ 3 0 0 | ─ 3 9 0 | ─ 3 0 8 | ─ 3 9 8 | - 15 1 -6 | - 15 9 2 | : 3 5 -4'),
    backWall: flat('█ 15 0 0 | █ 15 9 0 | ─ 11 0 0 | ─ 11 9 0 | ─ 3 0 8 | ─ 3 9 8 | │ 3 -3 0'),
    door: hinged(
      flat(ARCH, '█ 6 3 -1 | █ 6 6 -1 | ▄ 6 3 -11 | ▄ 6 6 -11 | │ 4 5 -1 | " 15 2 -4 | " 15 8 -4'),
      flat(ARCH),
      flat('∙ 14 5 0'),
    ),
  },
  stilts: {
    outside: drawStiltHut,
    cutWall: flat('█ 4 0 0 | █ 4 9 0 | ─ 0 0 0 | ─ 0 9 0 | ─ 0 0 8 | ─ 0 9 8 | · 7 1 -5 | · 7 10 3'),
    backWall: flat('█ 6 0 0 | █ 6 9 0 | │ 4 -3 0 | │ 4 3 0 | │ 4 9 0 | ─ 0 0 8 | ─ 0 9 8'),
  },
};
