import { hashPoint } from '../../../core/hash.ts';
import { BLACK } from '../../../glyphs/palette.ts';
import { Surface } from '../../../glyphs/tone.ts';
import type { Shot } from './shot.ts';
import {
  BRIDGE_RAIL,
  BRIDGE_SIDE,
  EDGES,
  EDGE_CORNERS,
  EDGE_RAMPS,
  SHORES,
  type GroundLook,
} from './sprites/ground.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from './tile.ts';

/** No ground or scenery changes between these beats, of which there are so many in a second. */
export const GROUND_RATE = 8;
const SWELL = [0, 1, 2, 1];

/** Plain ground first, then what lies on it and frays across its edges. */
export function drawGround(shot: Shot): void {
  const { list } = shot;
  list.surface = Surface.ground;
  for (let y = shot.top; y <= shot.bottom; y++) {
    for (let x = shot.left, end; x <= shot.right; x = end) {
      const code = shot.groundAt(x, y);
      for (end = x + 1; end <= shot.right && shot.groundAt(end, y) === code;) end++;
      const { colour, isDark } = shot.gallery.grounds[code]!;
      list.fill(shot.x(x), shot.y(y), (end - x) * TILE_WIDTH, TILE_HEIGHT, colour);
      if (isDark) list.fill(shot.x(x), shot.y(y), (end - x) * TILE_WIDTH, TILE_HEIGHT, BLACK, '▒');
    }
  }
  const rowOf = (y: number): GroundLook[] => {
    const row: GroundLook[] = [];
    for (let x = shot.left - 1; x <= shot.right + 1; x++) row.push(shot.gallery.grounds[shot.groundAt(x, y)]!);
    return row;
  };
  let [above, here] = [rowOf(shot.top - 1), rowOf(shot.top)];
  for (let y = shot.top; y <= shot.bottom; y++) {
    const below = rowOf(y + 1);
    for (let x = shot.left, at = 1; x <= shot.right; x++, at++) {
      neighbours[0] = above[at]!;
      neighbours[1] = here[at + 1]!;
      neighbours[2] = below[at]!;
      neighbours[3] = here[at - 1]!;
      drawTile(shot, here[at]!, x, y);
    }
    [above, here] = [here, below];
  }
}

/** North, east, south and west of the tile that is being drawn. */
const neighbours: GroundLook[] = [];

function drawTile(shot: Shot, look: GroundLook, x: number, y: number): void {
  const { list } = shot;
  const left = shot.x(x);
  const top = shot.y(y);
  const roll = hashPoint(x, y);
  if (look.pattern) list.sprite(look.pattern, left, top);
  if (look.ripples) list.sprite(frameOf(look.ripples, shot.time, GROUND_RATE), left, top);
  if (look.details && roll % 100 < (look.isLiquid ? 60 : 36)) {
    const drift = look.isLiquid ? SWELL[Math.floor(shot.time * 2 + (roll >>> 20)) % SWELL.length]! - 1 : 0;
    list.sprite(look.details[(roll >>> 8) % look.details.length]!, left + drift, top);
  }

  if (look.hasRails) drawRails(shot, left, top);
  if (look.isGulf && neighbours[0]!.ledge) list.sprite(neighbours[0]!.ledge, left, top);
  if (look.rank === undefined) return;
  let higher = 0;
  for (let side = 0; side < 4; side++) {
    const other = neighbours[side]!;
    if ((other.rank ?? 0) <= look.rank) continue;
    higher |= 1 << side;
    if (look.isLiquid && !other.isLiquid) list.sprite(SHORES[side]!, left, top, look.shore ?? other.bank);
  }
  for (let side = 0; higher !== 0 && side < 4; side++) {
    if ((higher & (1 << side)) === 0) continue;
    const ramp = EDGE_RAMPS[neighbours[side]!.colour];
    list.sprite(EDGES[side]!, left, top, ramp);
    if (higher & (1 << ((side + 1) % 4))) list.sprite(EDGE_CORNERS[side]!, left, top, ramp);
  }
}

function drawRails({ list }: Shot, left: number, top: number): void {
  if (neighbours[0]!.isLiquid) list.sprite(BRIDGE_RAIL, left, top);
  if (neighbours[1]!.isLiquid) list.sprite(BRIDGE_SIDE, left + TILE_WIDTH - 3, top);
  if (neighbours[2]!.isLiquid) list.sprite(BRIDGE_RAIL, left, top + TILE_HEIGHT - 3);
  if (neighbours[3]!.isLiquid) list.sprite(BRIDGE_SIDE, left + 1, top);
}
