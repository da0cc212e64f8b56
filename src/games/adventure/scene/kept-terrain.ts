import { DrawList } from '../../../glyphs/draw-list.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { GROUND_RATE, drawGround } from './draw-ground.ts';
import { Shot } from './shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

const covers = (wide: Shot, shot: Shot): boolean =>
  wide.left <= shot.left && wide.right >= shot.right && wide.top <= shot.top && wide.bottom >= shot.bottom;

/** The ground is most of a picture's entries, and looks the same for several pictures. So it is drawn once and then moved. */
export class KeptGround {
  private kept?: { readonly wide: Shot; readonly from: readonly unknown[] };

  draw(shot: Shot, { around, zone, hero }: AdventureView): void {
    const { gallery, size, origin, tiles, time } = shot;
    const { x, y, revision, radius, sight } = around;
    const from = [gallery, sight, zone.id, x, y, revision, radius, !hero.fate, Math.floor(time * GROUND_RATE)];
    if (!this.kept?.from.every((part, at) => part === from[at]) || !covers(this.kept.wide, shot)) {
      // A tile more on each side lasts until the hero's next step.
      const wider = { width: size.width + 2 * TILE_WIDTH, height: size.height + 2 * TILE_HEIGHT };
      const moved = { x: origin.x + TILE_WIDTH, y: origin.y + TILE_HEIGHT };
      this.kept = { wide: new Shot(gallery, new DrawList(), wider, moved, tiles, time, shot.covered), from };
      drawGround(this.kept.wide);
    }
    const { wide } = this.kept;
    shot.list.layer(wide.list, origin.x - wide.origin.x, origin.y - wide.origin.y);
  }
}
