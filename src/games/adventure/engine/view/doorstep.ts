import { inLine, stepsBetween, type Direction } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Order } from '../commands.ts';
import type { AdventureView } from './view.ts';

/** Longer than a keyboard waits before it repeats a key. */
const LET_GO_TICKS = seconds(0.6);

/** A way this many steps ahead would be reached before the player has seen where they are. */
const STEPS_AHEAD = 6;

/** A hero may come out facing the way back. The key that was held on the way in must not then lead to and fro. */
export class Doorstep {
  private zone?: string;
  private tick = 0;
  private barred?: { readonly direction: Direction; readonly until: number };

  /** Call it for each view. */
  follow({ zone, hero, props, tick }: AdventureView): void {
    if (this.zone !== undefined && zone.id !== this.zone) {
      const facesWay = props.some(
        (prop) => prop.leadsTo && inLine(hero, prop) === hero.facing && stepsBetween(hero, prop) <= STEPS_AHEAD,
      );
      this.barred = facesWay ? { direction: hero.facing, until: tick + LET_GO_TICKS } : undefined;
    }
    this.zone = zone.id;
    this.tick = tick;
  }

  /** Whether an order comes of that key, which has not been let go since. */
  bars(order?: Order): boolean {
    const { barred, tick } = this;
    const isHeld = order?.type === 'move' && order.direction === barred?.direction && tick < barred.until;
    this.barred = isHeld ? { direction: order.direction, until: tick + LET_GO_TICKS } : undefined;
    return isHeld;
  }
}
