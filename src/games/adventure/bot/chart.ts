import { OPPOSITE, inBounds, stepsBetween, type Point, type Size } from '../../../core/grid.ts';
import { search } from '../../../core/path.ts';
import type { Content } from '../engine/content/content.ts';
import { SIDE, UNKNOWN } from '../engine/hero/senses.ts';
import type { Stats } from '../engine/hero/stats.ts';
import { bears, isWet, tollOf } from '../engine/terrain/footing.ts';
import type { Ground, Scenery } from '../engine/terrain/kind.ts';
import type { AdventureView, PropView } from '../engine/view/view.ts';

const UNSEEN = 0;
const WALL = 255;
/** A guess at the toll of ground that has not been seen. */
const UNSEEN_TOLL = 120;

/** Ice is quick, but does not go where it is told. */
const ICE_TOLL = 254;
/** Ground that mends may be back by the time that it is reached. */
const MENDING_TOLL = 253;

function tollFor({ sails, fireproof, floats }: Stats, ground: Ground, scenery: Scenery): number {
  if (ground.mends) return MENDING_TOLL;
  if (!bears(ground.isMolten && fireproof > 0 ? 'flies' : sails > 0 ? 'sails' : 'wades', ground, scenery)) return WALL;
  return ground.slippery ? ICE_TOLL : tollOf(ground, floats > 0);
}

/** What a bot remembers of one zone, from its views alone. */
export class Chart {
  /** The toll of each tile. */
  private readonly tolls: Uint8Array;
  /** The code of each tile's ground. */
  private readonly grounds: Uint8Array;
  private readonly props = new Map<number, PropView>();
  private lastLook = '';
  /** Some of it was charted without a boat. */
  private hasWaded = false;

  constructor(
    private readonly content: Content,
    readonly size: Size,
  ) {
    this.tolls = new Uint8Array(size.width * size.height);
    this.grounds = new Uint8Array(size.width * size.height);
  }

  tileOf({ x, y }: Point): number {
    return y * this.size.width + x;
  }

  learn({ around, props, hero }: AdventureView): void {
    for (const [tile, prop] of this.props) {
      if (Math.min(prop.x - around.x, prop.y - around.y) >= 0 && Math.max(prop.x - around.x, prop.y - around.y) < SIDE)
        this.props.delete(tile);
    }
    for (const prop of props) this.props.set(this.tileOf(prop), prop);

    const gait = hero.stats.sails > 0 ? 'sails' : 'wades';
    this.hasWaded ||= gait === 'wades';
    const look = `${gait} ${hero.stats.fireproof} ${around.x} ${around.y} ${around.radius} ${around.revision}`;
    if (look === this.lastLook) return;
    this.lastLook = look;
    // Most tiles are of the same terrain as the one before.
    let [lastGround, lastScenery, toll] = [-1, -1, WALL];
    for (let row = 0, at = 0; row < SIDE; row++) {
      const start = (around.y + row) * this.size.width + around.x;
      for (let tile = start; tile < start + SIDE; tile++, at++) {
        if (around.sight[at] === UNKNOWN) continue;
        if (around.ground[at] !== lastGround || around.scenery[at] !== lastScenery) {
          lastGround = around.ground[at]!;
          lastScenery = around.scenery[at]!;
          toll = tollFor(hero.stats, this.content.grounds.all[lastGround]!, this.content.scenery.all[lastScenery]!);
        }
        this.grounds[tile] = lastGround;
        this.tolls[tile] = toll;
      }
    }
  }

  /** Supposes, until it sees them again, that all gates have opened. */
  forgetProps(): void {
    this.props.clear();
  }

  /** Water that was too deep on foot is no wall to a boat. What may float on it must be seen again. */
  forgetDepths(): void {
    if (!this.hasWaded) return;
    this.hasWaded = false;
    this.lastLook = '';
    this.tolls.forEach((toll, tile) => {
      if (toll === WALL && isWet(this.content.grounds.all[this.grounds[tile]!]!)) this.tolls[tile] = UNSEEN;
    });
  }

  isSeen(at: Point): boolean {
    return this.tolls[this.tileOf(at)] !== UNSEEN;
  }

  tollAt(at: Point): number {
    return this.tolls[this.tileOf(at)] || UNSEEN_TOLL;
  }

  groundAt(at: Point): Ground {
    return this.content.grounds.all[this.grounds[this.tileOf(at)]!]!;
  }

  isSlippery(at: Point): boolean {
    return this.tolls[this.tileOf(at)] === ICE_TOLL;
  }

  propAt(at: Point): PropView | undefined {
    return this.props.get(this.tileOf(at));
  }

  /** Whether a step onto a tile would simply be a step. */
  isOpen(at: Point): boolean {
    if (!inBounds(this.size, at.x, at.y) || this.tolls[this.tileOf(at)] === WALL) return false;
    return !(this.groundAt(at).mends && this.groundAt(at).footing === 'gulf') && !this.propAt(at)?.isSolid;
  }

  /**
   * The quickest way to a goal, hoping the best of what is unseen. The goal itself may be solid.
   * `extra` adds to the cost of a tile, and decides what to do about a solid prop.
   */
  route(
    from: Point,
    isGoal: (at: Point) => boolean,
    extra: (tile: number, prop?: PropView) => number,
    toward?: Point,
    limit?: number,
  ): Point[] | undefined {
    const { tolls, grounds, props, size } = this;
    return search({
      size,
      from,
      limit,
      isGoal: (x, y) => isGoal({ x, y }),
      estimate: toward && ((x, y) => 110 * stepsBetween({ x, y }, toward)),
      cost: (x, y, direction) => {
        const tile = y * size.width + x;
        if (x === toward?.x && y === toward.y) return 100;
        if (tolls[tile] === WALL) return Infinity;
        const ground = this.content.grounds.all[grounds[tile]!]!;
        if (ground.carries === 'always' && direction === OPPOSITE[ground.flow!]) return Infinity;
        return (
          (ground.flow ? tollOf(ground, true, direction) : tolls[tile] || UNSEEN_TOLL) + extra(tile, props.get(tile))
        );
      },
    });
  }
}
