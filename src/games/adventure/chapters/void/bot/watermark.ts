import { samePoint, type Point } from '../../../../../core/grid.ts';
import { isMarked } from '../../../bot/fighting.ts';
import { along, boutWith } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { tilesIn } from '../../../engine/bosses/arena.ts';
import { WATER } from '../watermark.ts';

/** Remembers each stone that it has seen, and treads on no other, even to dodge. */
export function findingStones(): Tactic {
  let seen = { round: -1, stones: new Set<number>() };
  return {
    urgent({ view, chart }) {
      const bout = boutWith(view, 'watermark');
      if (!bout) return undefined;
      const round = view.tick - bout.phaseAge;
      if (seen.round !== round) seen = { round, stones: new Set() };
      for (const at of bout.points.stones!) seen.stones.add(chart.tileOf(at));
      const isWater = (at: Point): boolean => chart.groundAt(at).id === WATER;
      const isSafe = (at: Point): boolean =>
        chart.isSeen(at) &&
        chart.isOpen(at) &&
        !isMarked(view, at) &&
        (!isWater(at) || seen.stones.has(chart.tileOf(at)));
      const safe = new Set(
        tilesIn(bout.box)
          .filter(isSafe)
          .map((at) => chart.tileOf(at)),
      );
      const wayTo = (isGoal: (at: Point) => boolean): Point[] | undefined =>
        chart.route(
          view.hero,
          (at) => isSafe(at) && isGoal(at),
          (tile) => (safe.has(tile) ? 0 : Infinity),
        );
      const isNew = (at: Point): boolean => isWater(at) && !samePoint(at, view.hero);
      return along(wayTo(isNew) ?? wayTo(() => true));
    },
  };
}
