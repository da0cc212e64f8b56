import { stepsBetween } from '../../../../../core/grid.ts';
import { routeTo } from '../../../bot/routes.ts';
import { RINK, stopsOf } from '../../../bot/slides.ts';
import type { Tactic } from '../../../bot/tactic.ts';

/** Works out the slides that end beside a goal on or beyond ice, and otherwise those that lead off the ice. */
export function skating(): Tactic {
  return {
    after(situation) {
      const { view, chart } = situation;
      const { hero, goal } = view;
      const { target } = goal;
      if (!target || stepsBetween(hero, target) <= 1) return undefined;
      const isOnRink =
        stepsBetween(hero, target) <= RINK / 2 &&
        routeTo(situation, target, RINK * RINK)?.some((at) => chart.isSlippery(at));
      if (!isOnRink && !chart.isSlippery(hero)) return undefined;
      const stops = stopsOf(situation).slice(1);
      const ashore = stops.filter(({ at }) => !chart.isSlippery(at));
      const stop =
        stops.find(({ at }) => stepsBetween(at, target) <= 1) ?? (chart.isSlippery(hero) ? ashore[0] : undefined);
      return stop && { path: [stop.first] };
    },
  };
}
