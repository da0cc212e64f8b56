import { stepsBetween, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { foesOf, isVacant, strike } from '../../../bot/fighting.ts';
import { Patience } from '../../../bot/patience.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { colourOfGround } from '../../rainbow/colours.ts';

/** It goes no farther than this for another colour, and waits no longer for a foe to follow. */
const BORDER_STEPS = 4;
const LURING = seconds(4);

/** Draws a foe of its own colour over a border. */
export function clashing(): Tactic {
  const patience = new Patience(LURING);
  return {
    before(situation) {
      const { view, chart } = situation;
      if (view.zone.id !== 'rainbow' || view.bout) return undefined;
      const { hero } = view;
      const foe = foesOf(view).find((other) => other.mood === 'angry' && stepsBetween(other, hero) <= 5);
      if (foe?.guise === undefined || patience.isSpent(view, foe.id)) return undefined;
      const isWarded = (at: Point): boolean => colourOfGround(chart.groundAt(at).id) === foe.guise;
      if (!isWarded(hero) && (stepsBetween(foe, hero) <= 1 || !isWarded(foe))) return undefined;
      patience.begin(view, foe.id);
      if (!isWarded(hero)) return strike(situation.content, view, chart) ?? 'wait';
      const path = chart.route(
        hero,
        (at) => !isWarded(at) && isVacant(situation, at),
        () => 0,
        undefined,
        60,
      );
      return path && path.length <= BORDER_STEPS ? { path } : undefined;
    },
  };
}
