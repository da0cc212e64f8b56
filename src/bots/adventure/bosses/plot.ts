import { tilesIn } from '../../../adventure/bosses/arena.ts';
import { bounced, fencedOff, isBlankIn, type Field, type Hole } from '../../../adventure/bosses/puzzles/fencing.ts';
import { BLANK, PLOT_ROUNDS, holesIn, pageIn } from '../../../adventure/content/void/plot.ts';
import { HUNDRED } from '../../../adventure/state/actor.ts';
import { STEP_TICKS, hastened } from '../../../adventure/terrain/footing.ts';
import type { BoutView } from '../../../adventure/view/bout.ts';
import {
  CLOCKWISE,
  DIRECTIONS,
  OPPOSITE,
  ahead,
  grown,
  includes,
  samePoint,
  stepsBetween,
  type Direction,
  type Point,
} from '../../../core/grid.ts';
import type { Situation, Tactic } from '../tactic.ts';
import { along, boutWith, safeRoute } from './ring.ts';

/** It leaves this many ticks to spare between its root taking hold and a hole coming by. */
const MARGIN = 12;
/** It weighs a cut's gain against its steps and this many more, so that one large cut beats many slivers. */
const FUSS = 12;

/** It looks for a cut this near, or as near as there is any page. */
const NEAR = 6;
/** A bite goes this many steps in, and then this many to the side before it turns back. */
const BITES = [
  [1, 3],
  [2, 2],
  [2, 4],
  [3, 6],
  [4, 4],
] as const;

/** The ways over the page from a tile beside it: straight across, and bites. Each ends on the first tile that is off it. */
function cutsFrom(field: Field, start: Point, inward: Direction): Point[][] {
  const walk = (...legs: (readonly [Direction, number])[]): Point[] => {
    const cut = [start];
    for (const [direction, steps] of legs) {
      for (let step = 0; step < steps; step++) {
        cut.push(ahead(cut.at(-1)!, direction));
        if (!isBlankIn(field, cut.at(-1)!)) return cut;
      }
    }
    return cut;
  };
  const bites = [CLOCKWISE[inward], OPPOSITE[CLOCKWISE[inward]]].flatMap((side) =>
    BITES.map(([deep, wide]) => walk([inward, deep], [side, wide], [OPPOSITE[inward], Infinity])),
  );
  return [walk([inward, Infinity]), ...bites];
}

function cutsNear(field: Field, hero: Point): Point[][] {
  const edges = tilesIn(grown(field.box, 1))
    .filter((at) => !isBlankIn(field, at))
    .flatMap((at) => DIRECTIONS.filter((way) => isBlankIn(field, ahead(at, way))).map((way) => ({ at, way })));
  const reach = NEAR + Math.min(...edges.map(({ at }) => stepsBetween(at, hero)));
  return edges.filter(({ at }) => stepsBetween(at, hero) <= reach).flatMap(({ at, way }) => cutsFrom(field, at, way));
}

/** Where the holes will be some ticks from now, if no more of the page is won. */
function forecast(field: Field, bout: BoutView): (ticks: number) => Hole[] {
  const { pace } = PLOT_ROUNDS[bout.phase]!;
  const steps = [holesIn(bout)];
  return (ticks) => {
    const step = Math.floor(((bout.phaseAge % pace) + ticks) / pace);
    while (steps.length <= step) steps.push(steps.at(-1)!.map((hole) => bounced(field, hole)));
    return steps[step]!;
  };
}

/** The cut that wins most for its steps, of those that no hole will reach in time. */
function bestCut({ view, chart }: Situation, bout: BoutView, field: Field): Point[] | undefined {
  const holesAfter = forecast(field, bout);
  const step = hastened(STEP_TICKS, view.hero.stats.haste) / HUNDRED;
  let best: { cut?: Point[]; worth: number } = { worth: 0 };
  for (const cut of cutsNear(field, view.hero).filter((tiles) => tiles.every((at) => chart.isOpen(at)))) {
    const [walk, root] = [stepsBetween(view.hero, cut[0]!), cut.slice(1, -1)];
    const [from, to] = [walk * step, (walk + root.length) * step + MARGIN];
    let isSafe = true;
    for (let tick = from; isSafe && tick <= to; tick += 2)
      isSafe = !holesAfter(tick).some((hole) => includes(root, hole));
    const worth = isSafe ? fencedOff(field, root, holesAfter(to)).length / (walk + cut.length + FUSS) : 0;
    if (worth > best.worth) best = { cut, worth };
  }
  return best.cut;
}

/** Watches where the holes are heading, and cuts in behind them. */
export function fencingHoles(): Tactic {
  let cut: Point[] = [];
  return {
    urgent(situation) {
      const { view, chart } = situation;
      const bout = boutWith(view, 'plot');
      if (!bout) return undefined;
      if (bout.numbers.solvedAt !== undefined) return 'wait';
      const box = pageIn(bout.box);
      const field: Field = { box, isBlank: (at) => !chart.isSeen(at) || chart.groundAt(at).id === BLANK };
      const isOut = (at: Point): boolean => isBlankIn(field, at);
      const rest = cut.slice(cut.findIndex((at) => samePoint(at, view.hero)) + 1);
      if (isOut(view.hero)) return along(rest.length < cut.length ? rest : safeRoute(situation, (at) => !isOut(at)));
      cut = bestCut(situation, bout, field) ?? [];
      if (cut.length === 0 || samePoint(cut[0]!, view.hero)) return along(cut.slice(1));
      return along(safeRoute(situation, (at) => samePoint(at, cut[0]!), tilesIn(box).filter(isOut)));
    },
  };
}
