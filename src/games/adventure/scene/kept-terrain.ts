import { Kept } from '../../../core/kept.ts';
import { DrawList, type Drawing } from '../../../glyphs/draw-list.ts';
import type { House } from '../engine/state/zone.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { GROUND_RATE, drawGround } from './draw-ground.ts';
import { drawSceneryRow } from './draw-scenery.ts';
import { Shot } from './shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

/** The ground and then each row of scenery, in one list that reaches a tile beyond a picture on each side. */
export class Terrain {
  private readonly wide: Shot;
  private readonly layer: Drawing;
  /** Where in the list each row begins, and last, where they end. */
  private readonly starts: number[];

  /** It is drawn in `list`, over any terrain that was. `roofed` houses hide their own tiles, and `open` has its roof lifted. */
  constructor(
    list: DrawList,
    { gallery, size, origin, tiles, time, covered }: Shot,
    roofed: readonly House[],
    open?: House,
  ) {
    const wider = { width: size.width + 2 * TILE_WIDTH, height: size.height + 2 * TILE_HEIGHT };
    const moved = { x: origin.x + TILE_WIDTH, y: origin.y + TILE_HEIGHT };
    const beat = Math.floor(time * GROUND_RATE) / GROUND_RATE;
    const wide = (this.wide = new Shot(gallery, list, wider, moved, tiles, beat, covered));
    list.clear();
    drawGround(wide);
    this.starts = [list.length];
    for (let y = wide.top; y <= wide.bottom; y++) {
      drawSceneryRow(wide, y, roofed, open);
      this.starts.push(list.length);
    }
    const { length, numbers, subjects, ramps } = list;
    this.layer = { length, numbers, subjects, ramps };
  }

  covers({ left, right, top, bottom }: Shot): boolean {
    const { wide } = this;
    return wide.left <= left && wide.right >= right && wide.top <= top && wide.bottom >= bottom;
  }

  drawGround(shot: Shot): void {
    this.draw(shot, 0, this.starts[0]!);
  }

  drawRow(shot: Shot, y: number): void {
    this.draw(shot, this.starts[y - this.wide.top]!, this.starts[y - this.wide.top + 1]!);
  }

  private draw({ list, origin }: Shot, from: number, to: number): void {
    const { wide } = this;
    if (from < to) list.layer(this.layer, origin.x - wide.origin.x, origin.y - wide.origin.y, from, to);
  }
}

/** Terrain is most of a picture's entries, and looks the same for several pictures. So it is drawn once and then moved. */
export class KeptTerrain {
  private readonly list = new DrawList();
  private readonly kept = new Kept<{ terrain?: Terrain }>();

  of(shot: Shot, { around, zone, hero }: AdventureView, roofed: readonly House[], open?: House): Terrain {
    const { x, y, revision, radius, sight } = around;
    const beat = Math.floor(shot.time * GROUND_RATE);
    const from = [shot.gallery, sight, zone.id, x, y, revision, radius, !hero.fate, beat, roofed.length, !open];
    const kept = this.kept.of(from, () => ({}));
    if (!kept.terrain?.covers(shot)) kept.terrain = new Terrain(this.list, shot, roofed, open);
    return kept.terrain;
  }
}
