import { ahead, DIRECTIONS, stepsBetween, type Point } from '../../../core/grid.ts';
import { seconds } from '../../../core/time.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { shortRouteTo } from './routes.ts';
import type { Advice, Situation } from './tactic.ts';

/** It is in a rut after this long within these few tiles, with the same goal. */
const RUT = { ticks: seconds(45), tiles: 6 };
const REMEDY_TICKS = seconds(12);
const STROLL_TILES = 9;
/** After this many remedies on one spot, it also leaves off a fight that it is not winning. */
const DEEP = 4;
/** In a boss's fight, it stands its ground for the last of each so many ticks in which the boss has lost nothing. */
const STALEMATE = { every: seconds(30), stands: seconds(2) };

/** Notices when two habits pull against each other, as a player would, and then does something else for a while. */
export class Rut {
  private since = { tick: 0, goal: '', at: { x: 0, y: 0 } };
  private count = 0;
  private depth = 0;
  private cure?: { readonly until: number; readonly stroll?: Point };
  private progress = { tick: 0, left: 1 };

  get isDeep(): boolean {
    return this.depth >= DEEP;
  }

  /** Whether to stop fleeing for a moment, since a boss that is as quick as the hero can be fled for ever. */
  isStalemate({ bout, tick }: AdventureView): boolean {
    if (bout?.state !== 'fighting' || bout.isPuzzle) return false;
    if (bout.left !== this.progress.left || bout.age < tick - this.progress.tick)
      this.progress = { tick, left: bout.left };
    return (tick - this.progress.tick) % STALEMATE.every >= STALEMATE.every - STALEMATE.stands;
  }

  remedy(situation: Situation): Advice | undefined {
    const { hero, goal, tick, bout, zone } = situation.view;
    const mark = `${zone.id} ${goal.text} ${goal.count}`;
    if (bout?.state === 'fighting' || mark !== this.since.goal) this.cure = undefined;
    if (bout?.state === 'fighting' || mark !== this.since.goal || stepsBetween(hero, this.since.at) > RUT.tiles) {
      this.since = { tick, goal: mark, at: { x: hero.x, y: hero.y } };
      if (!this.cure || tick >= this.cure.until) this.depth = 0;
    } else if (tick - this.since.tick > RUT.ticks) {
      this.since.tick = tick;
      this.depth++;
      // It takes turns: straight for the goal, and then away to come at it afresh.
      this.cure = {
        until: tick + REMEDY_TICKS,
        stroll: this.count++ % 2 === 0 ? undefined : this.strollFrom(situation),
      };
    }
    const goTo = this.cure && tick < this.cure.until ? (this.cure.stroll ?? goal.target) : undefined;
    return goTo && { goTo };
  }

  private strollFrom(situation: Situation): Point | undefined {
    const turned = DIRECTIONS.map((_, index) => DIRECTIONS[(index + (this.count >> 1)) % DIRECTIONS.length]!);
    return turned
      .map((direction) => ahead(situation.view.hero, direction, STROLL_TILES))
      .find((at) => situation.chart.isOpen(at) && shortRouteTo(situation, at, 3 * STROLL_TILES));
  }
}
