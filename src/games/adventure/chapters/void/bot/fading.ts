import { DIRECTIONS, ahead, samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { foesOf, isVacant } from '../../../bot/fighting.ts';
import type { Tactic } from '../../../bot/tactic.ts';

/** It leaves fading ground after standing on it this long. */
const LINGERING = seconds(0.8);

/** After this long on the same few tiles it has rubbed out its own way, and takes the fall. */
const CORNERED = seconds(8);

/** Keeps off what has vanished, and does not linger on what fades. */
export function treading(): Tactic {
  let stand = { x: -1, y: -1, since: 0 };
  let corner = stand;
  return {
    urgent(situation) {
      const { view, chart } = situation;
      const { hero, tick, goal } = view;
      const isFading = chart.groundAt(hero).mends;
      const isAfloat = isFading ?? chart.groundAt(hero).id === 'grid';
      if (!isAfloat || stepsBetween(corner, hero) > 1) corner = { x: hero.x, y: hero.y, since: tick };
      if (!samePoint(stand, hero)) stand = { x: hero.x, y: hero.y, since: tick };
      if (!isFading) return undefined;
      if (tick - corner.since > CORNERED) return 'wait';
      if (tick - stand.since < LINGERING) return undefined;
      const aim = foesOf(view).find((foe) => stepsBetween(foe, hero) <= 4) ?? goal.target ?? hero;
      const cost = (at: Point): number => stepsBetween(at, aim) + (chart.groundAt(at).mends ? 9 : 0);
      const [next] = DIRECTIONS.map((direction) => ahead(hero, direction))
        .filter((at) => isVacant(situation, at))
        .sort((a, b) => cost(a) - cost(b));
      return next && { path: [next] };
    },
  };
}
