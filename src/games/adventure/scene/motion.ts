import { clamp, type Direction } from '../../../core/grid.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { ActorView } from '../engine/view/view.ts';

/** An actor as it is shown. Rules snap from tile to tile, and this glides after them. Times are the scene's, in seconds. */
export interface Puppet {
  actor: ActorView;
  x: number;
  y: number;
  /** Tiles walked, which set the stride. */
  walked: number;
  isMoving: boolean;
  lunge?: { readonly direction: Direction; readonly at: number };
  hitAt: number;
  noticedAt: number;
}

/** Farther than this is a leap, which the picture makes up for quickly. */
const LONGEST_LAG = 1.4;
const CATCH_UP_PER_SECOND = 14;

export class Puppets {
  private byId = new Map<number, Puppet>();

  get(id: number): Puppet | undefined {
    return this.byId.get(id);
  }

  all(): IterableIterator<Puppet> {
    return this.byId.values();
  }

  clear(): void {
    this.byId.clear();
  }

  /** Moves each at the pace of its last step, so a steady walk never pauses at any frame rate. */
  follow(actors: readonly ActorView[], elapsed: number): void {
    for (const actor of actors) {
      let puppet = this.byId.get(actor.id);
      if (!puppet) {
        puppet = { actor, x: actor.x, y: actor.y, walked: 0, isMoving: false, hitAt: -1, noticedAt: -1 };
        this.byId.set(actor.id, puppet);
      }
      puppet.actor = actor;
      const [dx, dy] = [actor.x - puppet.x, actor.y - puppet.y];
      const lag = Math.abs(dx) + Math.abs(dy);
      const own = TICKS_PER_SECOND / actor.pace;
      const speed = own + Math.max(0, lag - own * elapsed - LONGEST_LAG) * CATCH_UP_PER_SECOND;
      const share = lag === 0 ? 0 : clamp((speed * elapsed) / lag, 0, 1);
      puppet.x = share === 1 ? actor.x : puppet.x + dx * share;
      puppet.y = share === 1 ? actor.y : puppet.y + dy * share;
      puppet.walked += lag * share;
      puppet.isMoving = lag > 0;
    }
    for (const [id, puppet] of this.byId) if (!actors.includes(puppet.actor)) this.byId.delete(id);
  }
}
