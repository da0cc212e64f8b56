import { samePoint, stepsBetween } from '../../../../../core/grid.ts';
import { boutWith, pursue, safeRoute } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';

/** Takes an apple that it is nearer to than the Serpent is, and otherwise strikes only what is soft. */
export function chasingTails(): Tactic {
  return {
    before(situation) {
      const { view } = situation;
      if (!boutWith(view, 'serpent')) return undefined;
      const head = view.actors.find(({ guise }) => guise === 'head');
      const apple = view.props.find(({ kind }) => kind === 'grave-apple');
      const isAhead = apple && head && stepsBetween(view.hero, apple) <= stepsBetween(head, apple);
      const path = isAhead && safeRoute(situation, (at) => samePoint(at, apple));
      if (path && path.length > 0) return { path };
      return pursue(
        situation,
        view.actors.filter(({ guise }) => guise === 'dazed' || guise === 'tail'),
      );
    },
  };
}
