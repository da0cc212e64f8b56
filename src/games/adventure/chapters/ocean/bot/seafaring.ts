import { samePoint, type Point } from '../../../../../core/grid.ts';
import type { Situation, Tactic } from '../../../bot/tactic.ts';
import { suffers } from '../../../engine/combat/conditions.ts';

const STILL_WATER = 200;

/** The usual route makes straight for its goal. This one goes out of its way to keep to a current. */
function ride({ view, chart }: Situation, flag: Point): Point[] | undefined {
  const extra = (tile: number): number => {
    const at = { x: tile % chart.size.width, y: Math.floor(tile / chart.size.width) };
    return !chart.isOpen(at) ? Infinity : chart.groundAt(at).flow ? 0 : STILL_WATER;
  };
  return chart.route(view.hero, (at) => samePoint(at, flag), extra);
}

/** When air is short or a race is on, the pointer comes before any fight or loot. */
export function seafaring(): Tactic {
  return {
    before(situation) {
      const { goal, hero } = situation.view;
      if (!goal.target) return undefined;
      if (goal.quest === 'air') return { goTo: goal.target };
      const path = goal.quest === 'regatta' && suffers(hero, 'racing') ? ride(situation, goal.target) : undefined;
      return path && { path };
    },
  };
}
