// Fills the window of tiles that a hero knows. It runs at every step of every hero, so it works on four tiles at a time.
import type { Box, Point } from '../../../../core/grid.ts';
import { castSight } from '../../../../core/sight.ts';
import { derived, type Content } from '../content/content.ts';
import type { Zone } from '../state/zone.ts';

/** A hero knows of nothing beyond the square that reaches this far. */
export const REACH = 23;
export const SIDE = 2 * REACH + 1;

export const UNKNOWN = 0;
export const REMEMBERED = 1;
export const VISIBLE = 2;

/** The tiles around a hero, row by row from the top left. An unknown tile has zero for its ground and scenery. */
export interface Surroundings {
  x: number;
  y: number;
  /** The zone's revision when this was filled. */
  revision: number;
  /** How far the hero sees without the help of a fire. */
  radius: number;
  readonly ground: Uint8Array;
  readonly scenery: Uint8Array;
  readonly sight: Uint8Array;
}

/** What lets a hero see more than the light and the lines of sight would. */
export interface Outlook {
  /** One bit for each tile of the zone that the hero has seen. */
  readonly seen: Uint8Array;
  /** What is seen now is added to those. */
  readonly learns: boolean;
  /** Under the sky, walls hide what moves behind them, but not the lie of the land. */
  readonly isOutside: boolean;
  /** Nothing in this casts a shadow. */
  readonly unshaded?: Box;
  /** Nor in these, which are also lit from wall to wall. */
  readonly floodlit: readonly Box[];
}

/** The shapes of the land can be made out this much farther than what moves on it. */
const SILHOUETTES = 7;
const AREA = SIDE * SIDE;
const WORDS = Math.ceil(AREA / 4);
const FOUR_ONES = 0x01010101;

/** A byte for each tile of the window, which can also be read and written four at a time. */
class Layer {
  readonly words = new Int32Array(WORDS);
  readonly tiles = new Uint8Array(this.words.buffer, 0, AREA);
  readonly unaligned = new DataView(this.words.buffer);
}

// Working memory, shared by all heroes.
const [ground, scenery, remembered, opaque, inLine, bright, dim, sight] = Array.from(
  { length: 8 },
  () => new Layer(),
) as [Layer, Layer, Layer, Layer, Layer, Layer, Layer, Layer];

/** Four bits as four bytes. */
const SPREAD = Int32Array.from({ length: 16 }, (_, bits) => (bits * 0x204081) & FOUR_ONES);

/** By terrain code. */
const tablesOf = derived((content) => ({
  /** Twice the radius of its light, and one more if it is opaque. */
  optics: Uint8Array.from(content.scenery.all, (kind) => 2 * (kind.light ?? 0) + Number(kind.opaque === true)),
  isIndoors: Uint8Array.from(content.grounds.all, (kind) => Number(kind.indoors === true)),
}));

function markDisc(tiles: Uint8Array, centreX: number, centreY: number, radius: number): Uint8Array {
  for (let y = Math.max(0, centreY - radius); y <= Math.min(SIDE - 1, centreY + radius); y++) {
    const half = Math.floor(Math.sqrt(radius * radius + radius - (y - centreY) * (y - centreY)));
    const end = y * SIDE + Math.min(SIDE, centreX + half + 1);
    for (let at = y * SIDE + Math.max(0, centreX - half); at < end; at++) tiles[at] = 1;
  }
  return tiles;
}

const discs: Uint8Array[] = [];
const discOf = (radius: number): Uint8Array => (discs[radius] ??= markDisc(new Uint8Array(AREA), REACH, REACH, radius));

/** The part of a box of the zone that lies in the window, in the window's own tiles. */
function edgesOf({ x, y, width, height }: Box, corner: Point): Record<'left' | 'top' | 'right' | 'bottom', number> {
  return {
    left: Math.max(0, x - corner.x),
    top: Math.max(0, y - corner.y),
    right: Math.min(SIDE, x + width - corner.x),
    bottom: Math.min(SIDE, y + height - corner.y),
  };
}

function markBox({ tiles }: Layer, box: Box, corner: Point): void {
  const { left, top, right, bottom } = edgesOf(box, corner);
  for (let row = top; row < bottom; row++) tiles.fill(1, row * SIDE + left, row * SIDE + right);
}

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);

/** Copies the window out of the zone. */
function copyWindow(zone: Zone, seen: Uint8Array, corner: Point): void {
  const { width, height } = zone;
  const { left, top, right, bottom } = edgesOf({ x: 0, y: 0, width, height }, corner);
  const [allGround, allScenery] = [viewOf(zone.ground), viewOf(zone.scenery)];
  if (right - left < SIDE || bottom - top < SIDE) for (const { words } of [ground, scenery, remembered]) words.fill(0);
  const [toGround, toScenery, toRemembered] = [ground.unaligned, scenery.unaligned, remembered.unaligned];
  for (let row = top; row < bottom; row++) {
    const end = row * SIDE + right;
    let at = row * SIDE + left;
    let tile = (corner.y + row) * width + corner.x + left;
    for (; at + 4 <= end; at += 4, tile += 4) {
      toGround.setInt32(at, allGround.getInt32(tile, true), true);
      toScenery.setInt32(at, allScenery.getInt32(tile, true), true);
      const bits = (seen[tile >> 3]! | (seen[(tile + 3) >> 3]! << 8)) >> (tile & 7);
      toRemembered.setInt32(at, SPREAD[bits & 15]!, true);
    }
    for (; at < end; at++, tile++) {
      toGround.setUint8(at, allGround.getUint8(tile));
      toScenery.setUint8(at, allScenery.getUint8(tile));
      toRemembered.setUint8(at, (seen[tile >> 3]! >> (tile & 7)) & 1);
    }
  }
}

/** Finds what blocks sight, and what is lit by the hero's own sight or by a fire. */
function illuminate(content: Content, radius: number): void {
  const { optics } = tablesOf(content);
  const { words } = scenery;
  bright.tiles.set(discOf(radius));
  dim.tiles.set(discOf(radius + SILHOUETTES));
  for (let word = 0; word < WORDS; word++) {
    const codes = words[word]!;
    const four =
      optics[codes & 255]! |
      (optics[(codes >> 8) & 255]! << 8) |
      (optics[(codes >> 16) & 255]! << 16) |
      (optics[codes >>> 24]! << 24);
    opaque.words[word] = four & FOUR_ONES;
    if ((four & ~FOUR_ONES) === 0) continue;
    for (let at = 4 * word, end = Math.min(AREA, at + 4); at < end; at++) {
      const light = optics[scenery.tiles[at]!]! >> 1;
      // A fire adds nothing where the hero's own sight takes in all that it lights.
      if (light > 0 && (radius < light + 2 || discOf(radius - light - 2)[at] === 0))
        markDisc(bright.tiles, at % SIDE, Math.floor(at / SIDE), light);
    }
  }
}

/** Nothing is seen beyond the edge of the zone. */
function darkenBeyond({ width, height }: Zone, corner: Point): void {
  const { left, top, right, bottom } = edgesOf({ x: 0, y: 0, width, height }, corner);
  for (const { tiles } of [bright, dim]) {
    tiles.fill(0, 0, top * SIDE).fill(0, bottom * SIDE);
    for (let row = top; row < bottom && right - left < SIDE; row++) {
      for (let at = row * SIDE; at < row * SIDE + left; at++) tiles[at] = 0;
      for (let at = row * SIDE + right; at < (row + 1) * SIDE; at++) tiles[at] = 0;
    }
  }
}

/** Takes in the tiles of one word that are seen for the first time. */
function discover(word: number, isIndoors: Uint8Array, width: number, corner: Point, outlook: Outlook): void {
  for (let at = 4 * word, end = Math.min(AREA, at + 4); at < end; at++) {
    const isMadeOut = outlook.isOutside && dim.tiles[at] === 1 && isIndoors[ground.tiles[at]!] === 0;
    if (remembered.tiles[at] === 1 || !(isMadeOut || bright.tiles[at]! & inLine.tiles[at]!)) continue;
    remembered.tiles[at] = 1;
    const tile = (corner.y + Math.floor(at / SIDE)) * width + corner.x + (at % SIDE);
    if (outlook.learns) outlook.seen[tile >> 3]! |= 1 << (tile & 7);
  }
}

/** Fills the tiles of `around`, whose corner and radius are set. */
export function survey(content: Content, zone: Zone, around: Surroundings, outlook: Outlook): void {
  const { isIndoors } = tablesOf(content);
  copyWindow(zone, outlook.seen, around);
  illuminate(content, around.radius);
  castSight(REACH, opaque.tiles, inLine.tiles);
  if (outlook.unshaded) markBox(inLine, outlook.unshaded, around);
  for (const box of outlook.floodlit) for (const layer of [inLine, bright]) markBox(layer, box, around);
  darkenBeyond(zone, around);
  const silhouettes = outlook.isOutside ? FOUR_ONES : 0;
  for (let word = 0; word < WORDS; word++) {
    const visible = bright.words[word]! & inLine.words[word]!;
    if ((visible | (dim.words[word]! & silhouettes)) & ~remembered.words[word]!)
      discover(word, isIndoors, zone.width, around, outlook);
    const known = remembered.words[word]!;
    // As the values of sight are 0, 1 and 2.
    sight.words[word] = known + visible;
    ground.words[word]! &= Math.imul(known, 255);
    scenery.words[word]! &= Math.imul(known, 255);
  }
  around.ground.set(ground.tiles);
  around.scenery.set(scenery.tiles);
  around.sight.set(sight.tiles);
}
