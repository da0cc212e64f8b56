import { boutWith } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { isOpen, leversIn, lockIn, pullsToOpen } from '../../../engine/bosses/puzzles/lock.ts';

/** Reads the wires of the Lever puzzle, and walks into the levers that open it. */
export function pullingLevers(): Tactic {
  return {
    before({ view }) {
      const bout = boutWith(view, 'lever-puzzle');
      if (!bout) return undefined;
      const lock = lockIn(bout.points);
      if (isOpen(lock)) return 'wait';
      return { goTo: bout.points.levers![pullsToOpen(lock, leversIn(bout.points))[0]!]! };
    },
  };
}
