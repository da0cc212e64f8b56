import { stepsBetween } from '../../../../../core/grid.ts';
import { routeTo } from '../../../bot/routes.ts';
import { RINK, stopsOf } from '../../../bot/slides.ts';
import type { Tactic } from '../../../bot/tactic.ts';

/** Works out the slides that end beside a goal on ice, or a foe beyond it, and otherwise those that lead off the ice. */
export function skating(): Tactic {
  return {
    after(situation) {
      const { view, chart } = situation;
      const { hero, goal } = view;
      const { target } = goal;
      if (!target || stepsBetween(hero, target) <= 1) return undefined;
      // In an open room there may be better things to do on the way.
      const isBeyondIce = (): boolean | undefined =>
        view.floor?.isShut && routeTo(situation, target, RINK * RINK)?.some((at) => chart.isSlippery(at));
      const isOnRink = stepsBetween(hero, target) <= RINK / 2 && (chart.isSlippery(target) || isBeyondIce());
      if (!isOnRink && !chart.isSlippery(hero)) return undefined;
      const stops = stopsOf(situation).slice(1);
      const ashore = stops.filter(({ at }) => !chart.isSlippery(at));
      const stop =
        stops.find(({ at }) => stepsBetween(at, target) <= 1) ?? (chart.isSlippery(hero) ? ashore[0] : undefined);
      return stop && { path: [stop.first] };
    },
  };
}
