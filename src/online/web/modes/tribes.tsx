import type { VNode } from 'preact';
import type { TribesDetail } from '../../../games/adventure/chapters/tribe-war/rules/report.ts';
import { TERMS } from '../../../games/adventure/chapters/tribe-war/rules/war.ts';
import type { MatchView } from '../../../games/adventure/engine/modes/match-view.ts';
import { PriceTag } from '../../../games/adventure/web/item-icon.tsx';
import type { FaceProps, ModeFace } from './face.ts';

const detailOf = ({ mode }: MatchView): TribesDetail | undefined => mode.detail as TribesDetail | undefined;

/** What the hero has to build and buy with, and the alarm. */
function Hud({ loop }: FaceProps): VNode | null {
  const detail = detailOf(loop.view);
  if (!detail || detail.isOut) return null;
  return (
    <>
      <p class="plate large stock">
        <PriceTag price={detail.stock} held={() => Infinity} />
      </p>
      {detail.isAlarmed && <p class="plate bad">Your village is under attack!</p>}
    </>
  );
}

export const TRIBES_FACE: ModeFace = {
  Hud,
  terms: () => TERMS,
  ghostNote: (view) => (detailOf(view)?.isOut ? 'You watch as a ghost.' : 'You keep your gear.'),
  costOfLeaving: () => 'Rewards are paid when the war ends. You will get none, and cannot come back to this match.',
};
