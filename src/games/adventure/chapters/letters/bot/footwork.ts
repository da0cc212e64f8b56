// Getting about an arena whose floor is marked, burning, frozen or gone.
import { ahead, inBox, inLine, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { search } from '../../../../../core/path.ts';
import { boutWith } from '../../../bot/ring.ts';
import type { Advice, Situation, Tactic } from '../../../bot/tactic.ts';
import { styleOf } from '../../../engine/combat/weapons.ts';
import type { BoutView } from '../../../engine/view/bout.ts';
import { PERILS } from '../floor.ts';

/** What a step onto harmful ground is worth, beside 100 for a plain one. */
const PERIL_TOLL = 900;

/** The floor of an arena, as it is at one decision. */
export class Footwork {
  private readonly marked: Set<number>;
  private readonly taken: Set<number>;

  constructor(
    readonly situation: Situation,
    readonly bout: BoutView,
  ) {
    const { view, chart } = situation;
    const others = view.actors.filter(({ id, side }) => id !== view.hero.id && side !== 'heroes');
    this.marked = new Set(view.warnings.flatMap(({ tiles }) => tiles.map((at) => chart.tileOf(at))));
    this.taken = new Set(others.map((at) => chart.tileOf(at)));
  }

  isOpen(at: Point): boolean {
    const { chart } = this.situation;
    return inBox(this.bout.box, at.x, at.y) && chart.isOpen(at) && !this.taken.has(chart.tileOf(at));
  }

  isSafe(at: Point): boolean {
    return !this.marked.has(this.situation.chart.tileOf(at)) && !this.isPeril(at);
  }

  private isPeril(at: Point): boolean {
    return this.situation.chart.groundAt(at).id in PERILS;
  }

  private route(isGoal: (at: Point) => boolean, extra: (at: Point) => number = () => 0): Point[] | undefined {
    const { view, chart } = this.situation;
    const toll = (at: Point): number => chart.tollAt(at) + (this.isPeril(at) ? PERIL_TOLL : 0) + extra(at);
    return search({
      size: chart.size,
      from: view.hero,
      isGoal: (x, y) => isGoal({ x, y }),
      cost: (x, y) => (this.isOpen({ x, y }) ? toll({ x, y }) : Infinity),
    });
  }

  /** Leaves a tile that is marked or harmful, by the side nearest to where it wants to be. */
  flee(toward: Point = this.situation.view.hero): Advice | undefined {
    const { view, chart } = this.situation;
    if (this.isSafe(view.hero)) return undefined;
    const path = this.route(
      (at) => this.isSafe(at) && !chart.isSlippery(at),
      (at) => stepsBetween(at, toward),
    );
    return path && { path };
  }

  /** Walks toward a tile that will do, and waits where marks or harm lie across the way. */
  walk(isGoal: (at: Point) => boolean): Advice {
    const path = this.route(isGoal, (at) => (this.isPeril(at) ? Infinity : this.isSafe(at) ? 0 : 150)) ?? [];
    return path.length > 0 ? { path } : 'wait';
  }

  /** Whether the hero's weapon would hit a foe from a tile. */
  reaches(from: Point, foe: Point): boolean {
    const [direction, steps] = [inLine(from, foe), stepsBetween(from, foe)];
    if (!direction || steps > styleOf(this.situation.content, this.situation.view.hero).range) return false;
    return Array.from({ length: steps - 1 }, (_, tile) => ahead(from, direction, tile + 1)).every((at) =>
      this.isOpen(at),
    );
  }

  /** Strikes the nearest of some foes, from a side that `suits`. */
  hunt(foes: readonly Point[], suits: (from: Point, foe: Point) => boolean = () => true): Advice {
    const { hero } = this.situation.view;
    const prey = (from: Point): Point | undefined => foes.find((foe) => this.reaches(from, foe) && suits(from, foe));
    const near = prey(hero);
    return near ? { type: 'attack', direction: inLine(hero, near) } : this.walk((at) => prey(at) !== undefined);
  }
}

/** A tactic for the fight with one boss. It dodges first, toward the boss's `targets`, and then follows a plan. */
export function against(boss: string, plan: (feet: Footwork) => Advice | undefined): Tactic {
  let feet: Footwork | undefined;
  return {
    urgent(situation) {
      const bout = boutWith(situation.view, boss);
      feet = bout && new Footwork(situation, bout);
      return feet?.flee(bout?.points.targets?.[0]);
    },
    before: () => feet && plan(feet),
  };
}
