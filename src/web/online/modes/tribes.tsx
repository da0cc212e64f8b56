import type { VNode } from 'preact';
import type { TribesDetail } from '../../../adventure/modes/tribes/report.ts';
import { PriceTag } from '../../adventure/item-icon.tsx';
import { GhostNote } from '../hud.tsx';
import type { FaceProps, ModeFace } from './face.ts';

const detailOf = ({ loop }: FaceProps): TribesDetail | undefined => loop.view.mode.detail as TribesDetail | undefined;

/** What the hero has to build and buy with, and the alarm. */
function Hud(props: FaceProps): VNode | null {
  const detail = detailOf(props);
  if (!detail || detail.isOut) return null;
  return (
    <>
      <p class="plate large">
        <PriceTag price={detail.stock} held={() => Infinity} />
      </p>
      {detail.isAlarmed && <p class="plate bad">Your village is under attack!</p>}
    </>
  );
}

function Ghost(props: FaceProps): VNode {
  return <GhostNote loop={props.loop}>{detailOf(props)?.isOut ? undefined : 'You lose nothing.'}</GhostNote>;
}

export const TRIBES_FACE: ModeFace = { Hud, Ghost };
