import { samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import type { Content } from '../../../engine/content/content.ts';
import { SIDE, UNKNOWN, sightAt } from '../../../engine/hero/senses.ts';
import type { AdventureView } from '../../../engine/view/view.ts';
import { isWatchedFrom } from '../parrots.ts';

/** It starts to pick its way this many steps from a perch. */
const APPROACH = 12;
const SEARCH_LIMIT = 900;

/** It hopes the best of what it has not seen. */
function mayHide(content: Content, { around }: AdventureView, at: Point): boolean {
  const code = around.scenery[(at.y - around.y) * SIDE + at.x - around.x]!;
  return sightAt(around, at) === UNKNOWN || content.scenery.all[code]!.conceals === true;
}

/** Creeps up on a parrot through tall grass, and backs off from one that has flown. */
export function stalking(): Tactic {
  return {
    after({ content, view, chart }) {
      const { hero, goal } = view;
      const perch = goal.target && stepsBetween(hero, goal.target) <= APPROACH ? chart.propAt(goal.target) : undefined;
      if (perch?.kind !== 'parrot') return undefined;
      const { width } = chart.size;
      const extra = (tile: number): number => {
        const at = { x: tile % width, y: Math.floor(tile / width) };
        const isExposed = !perch.isOpen && isWatchedFrom(perch, at) && !mayHide(content, view, at);
        return isExposed || !chart.isOpen(at) ? Infinity : 0;
      };
      const path = perch.isOpen
        ? chart.route(hero, (at) => !isWatchedFrom(perch, at), extra, undefined, SEARCH_LIMIT)
        : chart.route(hero, (at) => samePoint(at, perch), extra, perch, SEARCH_LIMIT);
      return path ? { path } : 'wait';
    },
  };
}
