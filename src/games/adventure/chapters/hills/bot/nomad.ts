import { seconds } from '../../../../../core/time.ts';
import { sidestep, foesOf, strike } from '../../../bot/fighting.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import type { AdventureView } from '../../../engine/view/view.ts';

const LUNGE = seconds(0.4);

const isDuelling = ({ bout }: AdventureView): boolean => bout?.boss === 'nomad' && bout.state === 'fighting';

/** His knives and his lunge are still on their way when their warning ends. So it keeps off that ground, and holds still. */
export function fencingTheNomad(): Tactic {
  let danger = { warnings: [] as AdventureView['warnings'], until: 0 };
  return {
    urgent({ content, view, chart }) {
      const { warnings, effects, tick } = view;
      if (!isDuelling(view)) return undefined;
      if (warnings[0]) danger = { warnings, until: tick + warnings[0].ticksLeft + LUNGE };
      if (tick >= danger.until && !effects.some(({ side }) => side === 'wild')) return undefined;
      return sidestep({ ...view, warnings: danger.warnings }, chart) ?? strike(content, view, chart) ?? 'wait';
    },
    after({ view }) {
      const [foe] = foesOf(view);
      // In a rematch no quest leads to him.
      return isDuelling(view) && foe?.mood === 'calm' ? { goTo: { x: foe.x, y: foe.y } } : undefined;
    },
  };
}
