import { samePoint } from '../../../../../core/grid.ts';
import { along, boutWith, safeRoute } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { finishStroke } from '../../../engine/bosses/puzzles/stroke.ts';

/** Works the whole stroke out, and reels the fuse in if it finds none. */
export function layingFuses(): Tactic {
  return {
    urgent(situation) {
      const bout = boutWith(situation.view, 'fuse');
      if (!bout) return undefined;
      const { powder = [], fuse = [], keg = [] } = bout.points;
      const { hero } = situation.view;
      if (powder.length === 0 && samePoint(hero, keg[0]!)) return 'wait';
      if (fuse.length === 0) return along(safeRoute(situation, (at) => samePoint(at, powder.at(-1)!)));
      const left = powder.filter((at) => !samePoint(at, hero));
      return along(finishStroke(hero, left, keg[0]!) ?? fuse.slice(-2, -1));
    },
  };
}
