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
} from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { along, boutWith, safeRoute } from '../../../bot/ring.ts';
import type { Situation, Tactic } from '../../../bot/tactic.ts';
import { tilesIn } from '../../../engine/bosses/arena.ts';
import { bounced, fencedOff, isBlankIn, type Field, type Hole } from '../../../engine/bosses/puzzles/fencing.ts';
import { HUNDRED } from '../../../engine/state/units.ts';
import { STEP_TICKS, hastened } from '../../../engine/terrain/footing.ts';
import type { BoutView } from '../../../engine/view/bout.ts';
import { BLANK, PLOT_ROUNDS, holesIn, pageIn } from '../plot.ts';

/** It leaves this many ticks to spare between its root taking hold and a hole coming by. */
const MARGIN = 12;
/** It weighs a cut's gain against its steps and this many more, so that one large cut beats many slivers. */
const FUSS = 12;

interface Search {
  /** It looks for a cut this far beyond the nearest page. */
  readonly near: number;
  /** A bite goes this many steps in, and then this many to the side before it turns back. */
  readonly bites: readonly (readonly [number, number])[];
}

const BOLD: Search = {
  near: 6,
  bites: [
    [1, 3],
    [2, 2],
    [2, 4],
    [3, 6],
    [4, 4],
  ],
};
/** Holes may crowd all that is near, or leave no room for a bite. So after a while without a gain, it takes any sliver. */
const HUMBLE: Search = { near: Infinity, bites: [...BOLD.bites, [1, 1]] };
const PATIENCE = seconds(4);

/** The ways over the page from a tile beside it: straight across, and bites. Each ends on the first tile that is off it. */
function cutsFrom(field: Field, start: Point, inward: Direction, search: Search): Point[][] {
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
    search.bites.map(([deep, wide]) => walk([inward, deep], [side, wide], [OPPOSITE[inward], Infinity])),
  );
  return [walk([inward, Infinity]), ...bites];
}

function cutsNear(field: Field, hero: Point, search: Search): Point[][] {
  const edges = tilesIn(grown(field.box, 1))
    .filter((at) => !isBlankIn(field, at))
    .flatMap((at) => DIRECTIONS.filter((way) => isBlankIn(field, ahead(at, way))).map((way) => ({ at, way })));
  const reach = search.near + Math.min(...edges.map(({ at }) => stepsBetween(at, hero)));
  return edges
    .filter(({ at }) => stepsBetween(at, hero) <= reach)
    .flatMap(({ at, way }) => cutsFrom(field, at, way, search));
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
function bestCut({ view, chart }: Situation, bout: BoutView, field: Field, search: Search): Point[] | undefined {
  const holesAfter = forecast(field, bout);
  const step = hastened(STEP_TICKS, view.hero.stats.haste) / HUNDRED;
  let best: { cut?: Point[]; worth: number } = { worth: 0 };
  for (const cut of cutsNear(field, view.hero, search).filter((tiles) => tiles.every((at) => chart.isOpen(at)))) {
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
  let gain = { left: 0, at: 0 };
  return {
    urgent(situation) {
      const { view, chart } = situation;
      const bout = boutWith(view, 'plot');
      if (!bout) return undefined;
      if (bout.numbers.solvedAt !== undefined) return 'wait';
      if (bout.left !== gain.left) gain = { left: bout.left, at: view.tick };
      const box = pageIn(bout.box);
      const field: Field = { box, isBlank: (at) => !chart.isSeen(at) || chart.groundAt(at).id === BLANK };
      const isOut = (at: Point): boolean => isBlankIn(field, at);
      const rest = cut.slice(cut.findIndex((at) => samePoint(at, view.hero)) + 1);
      if (isOut(view.hero)) return along(rest.length < cut.length ? rest : safeRoute(situation, (at) => !isOut(at)));
      const search = view.tick - gain.at > PATIENCE ? HUMBLE : BOLD;
      // To think again at each step of a long walk would be to dither between its two ends.
      const isOnItsWay = search === HUMBLE && cut.length > 0 && !samePoint(cut[0]!, view.hero);
      if (!isOnItsWay) cut = bestCut(situation, bout, field, search) ?? [];
      if (cut.length === 0 || samePoint(cut[0]!, view.hero)) return along(cut.slice(1));
      const way = safeRoute(situation, (at) => samePoint(at, cut[0]!), tilesIn(box).filter(isOut));
      if (!way) cut = [];
      return along(way);
    },
  };
}
