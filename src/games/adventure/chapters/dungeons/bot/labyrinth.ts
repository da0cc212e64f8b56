import { stepsBetween, toward, type Point } from '../../../../../core/grid.ts';
import { boutWith, safeRoute } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { suffers } from '../../../engine/combat/conditions.ts';

/** Carries water from the nearest spring to the nearest heart, and waits for fire in its way to pass. */
export function carryingWater(): Tactic {
  return {
    before(situation) {
      const { view, chart } = situation;
      const { hero } = view;
      const bout = boutWith(view, 'labyrinth');
      if (!bout) return undefined;
      const goals = bout.points[suffers(hero, 'brimming') ? 'hearts' : 'springs']!;
      const goalBeside = (at: Point): Point | undefined => goals.find((goal) => stepsBetween(goal, at) === 1);
      const goal = goalBeside(hero);
      if (goal) return { type: 'move', direction: toward(hero, goal) };
      const isThere = (at: Point): boolean => goalBeside(at) !== undefined;
      const path =
        safeRoute(situation, isThere) ?? chart.route(hero, isThere, (_tile, prop) => (prop?.isSolid ? Infinity : 0));
      return path ? { path } : 'wait';
    },
  };
}
