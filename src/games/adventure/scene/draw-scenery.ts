import { inBox } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import { BLACK, BLUE } from '../../../glyphs/palette.ts';
import { Surface } from '../../../glyphs/tone.ts';
import type { House } from '../engine/state/zone.ts';
import type { AdventureView, PropView } from '../engine/view/view.ts';
import type { Gallery } from './gallery.ts';
import type { Shot } from './shot.ts';
import { cropSprite, type Crop } from './sprites/crops.ts';
import { HOUSE, SMOKE, type HouseLook } from './sprites/house.ts';
import { HANGING_SIGN } from './sprites/status.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from './tile.ts';

const CROPS: Readonly<Record<string, Crop>> = { soil: 'berry', 'aqua-soil': 'flower', 'yellow-soil': 'spike' };

/** The house that the hero is in, whose roof is lifted. */
export function openHouse({ houses }: AdventureView, roofed: readonly House[]): House | undefined {
  return houses.find((house) => !roofed.includes(house));
}

/** The scenery of one row. `roofed` houses hide their own tiles, and `open` is the one whose roof is lifted. */
export function drawSceneryRow(shot: Shot, y: number, roofed: readonly House[], open?: House): void {
  const { list, gallery } = shot;
  const isShady = (x: number, row: number): boolean => gallery.grounds[shot.groundAt(x, row)]!.isShady === true;
  const crossing = roofed.filter((house) => y >= house.y && y < house.y + house.height);
  const style = styleOf(shot.gallery, open);
  for (let x = shot.left; x <= shot.right; x++) {
    const code = shot.sceneryAt(x, y);
    const look = gallery.scenery[code];
    if (!look || crossing.some((house) => inBox(house, x, y))) continue;
    const roll = hashPoint(x, y, 1);
    const left = shot.x(x) + (look.isWild ? (roll % 3) - 1 : 0);
    const top = shot.y(y) + (look.isWild ? ((roll >>> 4) % 3) - 1 : 0);
    list.surface = Surface.scenery;

    const indoors = open && inBox(open, x, y) ? gallery.content.scenery.all[code]!.id : undefined;
    const isBackWall = open && y === open.y + 1 && x > open.x && x < open.x + open.width - 1;
    if (isBackWall && (indoors === 'wall' || indoors === 'shelf'))
      list.sprite(style?.backWall ?? HOUSE.upperWall, left, top);
    if (isBackWall && indoors === 'wall') continue;
    if (style && indoors === 'wall') {
      list.sprite(style.cutWall, left, top);
      continue;
    }

    const time = shot.time + (roll >>> 24) / 16;
    const sprite =
      look.joined?.(likeNeighbours(shot, x, y, code), roll, shot.groundAt(x, y + 1) !== 0) ??
      frameOf(look.frames, time, 1.2);
    const isShaded = look.inShade && isShady(x, y) && isShady(x, y + 1) && (roll >>> 8) % 5 < 3;
    list.sprite(sprite, left, top, isShaded ? look.inShade : undefined);
    if (!look.flames) continue;
    list.surface = Surface.bright;
    list.sprite(frameOf(look.flames, time, 7), left, top);
  }
}

/** The houses whose top row this is. They go over its scenery. */
export function drawHousesFrom(shot: Shot, y: number, roofed: readonly House[]): void {
  for (const house of roofed) if (y === house.y) drawHouse(shot, house);
}

function styleOf(gallery: Gallery, house?: House): HouseLook | undefined {
  return house?.style === undefined ? undefined : gallery.art.houses[house.style];
}

function likeNeighbours(shot: Shot, x: number, y: number, code: number): number {
  const bit = (atX: number, atY: number, value: number): number => (shot.sceneryAt(atX, atY) === code ? value : 0);
  return bit(x, y - 1, 1) | bit(x + 1, y, 2) | bit(x, y + 1, 4) | bit(x - 1, y, 8);
}

export function drawProp(shot: Shot, prop: PropView, houses: readonly House[] = []): void {
  if (prop.crop) {
    const { soil, growth } = prop.crop;
    shot.list.surface = Surface.scenery;
    if (prop.isOpen) shot.list.fill(shot.x(prop.x) + 1, shot.y(prop.y) + 9, TILE_WIDTH - 2, 7, BLUE, '▒');
    shot.list.sprite(cropSprite(CROPS[soil]!, growth as 0 | 1 | 2 | 3), shot.x(prop.x), shot.y(prop.y));
    return;
  }
  const home = prop.kind === 'door' ? houses.find((house) => inBox(house, prop.x, prop.y)) : undefined;
  const look = styleOf(shot.gallery, home)?.door ?? shot.gallery.art.props[prop.kind]!;
  shot.list.surface = look.glow ? Surface.bright : Surface.scenery;
  shot.list.sprite(look.sprite(prop, shot.time), shot.x(prop.x), shot.y(prop.y));
}

function drawHouse(shot: Shot, house: House): void {
  const { list } = shot;
  const { x, y, width, height, emblem } = house;
  const style = styleOf(shot.gallery, house);
  list.surface = Surface.scenery;
  if (style) style.outside(list, house, shot.x(x), shot.y(y), shot.time);
  else drawCottage(shot, house);
  if (emblem === undefined) return;
  list.surface = Surface.scenery;
  for (const sprite of [HANGING_SIGN, shot.gallery.item(emblem)])
    list.sprite(sprite, shot.x(x + (width >> 1)), shot.y(y + height - 2) - 14);
}

/** The usual house: tiled roof, two rows of stone, beams, windows and a smoking chimney. */
function drawCottage(shot: Shot, { x, y, width, height }: House): void {
  const { list } = shot;
  const [left, top] = [shot.x(x), shot.y(y)];
  const [last, eaves, door] = [width - 1, height - 2, width >> 1];
  const at = (column: number): number => left + column * TILE_WIDTH;
  const upper = top + eaves * TILE_HEIGHT;
  const lower = upper + TILE_HEIGHT;

  list.surface = Surface.ground;
  list.fill(at(width), top + 2 * TILE_HEIGHT, 8, (height - 2) * TILE_HEIGHT, BLACK, '▒');
  list.surface = Surface.scenery;
  list.fill(left - 1, top + TILE_HEIGHT, width * TILE_WIDTH + 2, (height - 1) * TILE_HEIGHT + 1, BLACK);
  list.fill(at(1) - 1, top - 3, (width - 2) * TILE_WIDTH + 2, 3, BLACK);
  for (let row = 0; row < eaves; row++) {
    list.sprite(row === 0 ? HOUSE.roofLeft : HOUSE.eaveLeft, left, top + row * TILE_HEIGHT);
    list.sprite(row === 0 ? HOUSE.roofRight : HOUSE.eaveRight, at(last), top + row * TILE_HEIGHT);
    for (let column = 1; column < last; column++) list.sprite(HOUSE.roof, at(column), top + row * TILE_HEIGHT);
  }
  for (let column = 0; column <= last; column++) {
    if (column > 0 && column < last) list.sprite(HOUSE.ridge, at(column), top);
    list.sprite(HOUSE.upperWall, at(column), upper);
    list.sprite(HOUSE.wall, at(column), lower);
  }
  for (const row of [upper, lower]) {
    for (const column of [0, door + 1]) list.sprite(HOUSE.beamLeft, at(column), row);
    for (const column of [door - 1, last]) list.sprite(HOUSE.beamRight, at(column), row);
  }
  const chimney = at(hashPoint(x, y) & 1 ? 1 : last - 1);
  list.sprite(HOUSE.chimney, chimney, top + 2);
  for (let puff = 0; puff < 3; puff++) {
    const age = (shot.time / 2.4 + puff / 3 + x / 7) % 1;
    list.sprite(SMOKE[Math.floor(age * SMOKE.length)]!, chimney + 5 + age * age * 12, top - 12 - age * 18);
  }
  for (const column of [door - 2, door + 2]) {
    list.surface = Surface.scenery;
    list.sprite(HOUSE.windowBox, at(column), lower);
    list.surface = Surface.window;
    list.sprite(HOUSE.window, at(column), upper);
  }
}
