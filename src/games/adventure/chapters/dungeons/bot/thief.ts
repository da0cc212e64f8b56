import { stepsBetween } from '../../../../../core/grid.ts';
import { boutWith, pursue } from '../../../bot/ring.ts';
import type { Tactic } from '../../../bot/tactic.ts';

/** Goes round the snares for the Thief at the end of the footprints, seen or not. */
export function trackingThieves(): Tactic {
  return {
    before(situation) {
      const { view } = situation;
      const bout = boutWith(view, 'thief');
      if (!bout) return undefined;
      const newest = bout.points.footprints!.slice(0, 1);
      const band = view.actors.filter(({ kind }) => kind === 'thief');
      const suspects =
        band.length > 1 ? band.filter((each) => newest.some((at) => stepsBetween(at, each) === 1)) : band;
      const snares = view.props.filter(({ kind }) => kind === 'snare');
      return pursue(situation, band.length > 0 ? suspects : newest, snares);
    },
  };
}
