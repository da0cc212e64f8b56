import { ahead, includes, samePoint } from '../../../../../core/grid.ts';
import { boutWith } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { pushesToSolve, type Push } from '../../../engine/bosses/puzzles/rink.ts';
import { rinkIn } from '../bosses/pushing-puzzle.ts';
import { HOURGLASS } from '../bosses/puzzles.ts';

/** Works out the pushes for the Pushing puzzle, and turns the hourglass if it finds none. */
export function settingType(): Tactic {
  let thought: { about: string; push?: Push } = { about: '' };
  return {
    before({ view }) {
      const bout = boutWith(view, 'pushing-puzzle');
      if (!bout) return undefined;
      const { rocks = [], blocks = [], goals = [], slide = [] } = bout.points;
      if (slide.length > 0 || goals.every((goal) => includes(blocks, goal))) return 'wait';
      const about = JSON.stringify([blocks, goals]);
      if (about !== thought.about)
        thought = { about, push: pushesToSolve({ box: rinkIn(bout.box), rocks }, blocks, goals)?.[0] };
      if (!thought.push) return { goTo: view.props.find(({ kind }) => kind === HOURGLASS)! };
      const { block, direction } = thought.push;
      const behind = ahead(block, direction, -1);
      return samePoint(view.hero, behind) ? { type: 'move', direction } : { goTo: behind };
    },
    answer: ({ dialog }) => (dialog?.speaker === HOURGLASS ? dialog.options[0]?.command : undefined),
  };
}
