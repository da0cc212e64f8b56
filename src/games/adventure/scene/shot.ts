import { clamp, type Point, type Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { SIDE, UNKNOWN } from '../engine/hero/senses.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Gallery } from './gallery.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

/** The terrain that a picture is made from. */
export interface Tiles {
  /** The index of a tile in the arrays, or -1 if nothing is known of it. */
  indexOf(x: number, y: number): number;
  readonly ground: Uint8Array;
  readonly scenery: Uint8Array;
}

/** What a hero knows. Beyond the zone's edge, the edge goes on. */
export function tilesOf({ around, zone }: AdventureView): Tiles {
  return {
    ground: around.ground,
    scenery: around.scenery,
    indexOf(x, y) {
      const column = clamp(x, 0, zone.width - 1) - around.x;
      const row = clamp(y, 0, zone.height - 1) - around.y;
      const isInside = column >= 0 && row >= 0 && column < SIDE && row < SIDE;
      return isInside && around.sight[row * SIDE + column] !== UNKNOWN ? row * SIDE + column : -1;
    },
  };
}

/** One picture being taken: where the camera is, which tiles it covers, and when. */
export class Shot {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;

  /** `origin` is the pixel at which tile 0, 0 would have its top left. `time` is in seconds. The HUD covers some rows. */
  constructor(
    readonly gallery: Gallery,
    readonly list: DrawList,
    readonly size: Size,
    readonly origin: Point,
    readonly tiles: Tiles,
    readonly time: number,
    readonly covered = { top: 0, bottom: 0 },
  ) {
    // Sprites lean into the tiles beside and above their own.
    this.left = Math.floor(-origin.x / TILE_WIDTH) - 1;
    this.top = Math.floor((covered.top - origin.y) / TILE_HEIGHT) - 1;
    this.right = Math.ceil((size.width - origin.x) / TILE_WIDTH);
    this.bottom = Math.ceil((size.height - covered.bottom - origin.y) / TILE_HEIGHT);
  }

  x(tileX: number): number {
    return this.origin.x + Math.round(tileX * TILE_WIDTH);
  }

  y(tileY: number): number {
    return this.origin.y + Math.round(tileY * TILE_HEIGHT);
  }

  groundAt(x: number, y: number): number {
    const at = this.tiles.indexOf(x, y);
    return at < 0 ? 0 : this.tiles.ground[at]!;
  }

  sceneryAt(x: number, y: number): number {
    const at = this.tiles.indexOf(x, y);
    return at < 0 ? 0 : this.tiles.scenery[at]!;
  }
}
