import type { VNode } from 'preact';
import { CANDLE_RULE } from '../../../games/adventure/chapters/groups/rules/state.ts';
import { Question } from '../../../kit/web/shell/message.tsx';
import { PlateButton } from '../hud.tsx';
import type { FaceProps, ModeFace } from './face.ts';

function GiveUp({ loop }: FaceProps): VNode {
  const close = (): void => loop.show(undefined);
  const giveUp = (): void => {
    close();
    loop.send({ type: 'respawn' });
  };
  const cost = 'A friend can still revive you here, with all that you have. If you give up, you rise at the halo.';
  return <Question deed="Give up" cost={cost} instead="Keep waiting" onDo={giveUp} onBack={close} />;
}

const PARTY_FACE: ModeFace = {
  // One who is down must see the friends who are coming.
  ghostNote: ({ hero }) => (hero.fate!.isDown ? 'You are down.' : undefined),
  tools: [
    {
      id: 'rejoin',
      name: 'To party',
      code: 'KeyV',
      command: { type: 'rejoin' },
      isOffered: ({ hero, mode }) => !hero.fate && mode.phase === 'playing' && mode.seats.length > 1,
    },
    {
      id: 'give-up',
      name: 'Give up',
      code: 'KeyX',
      Screen: GiveUp,
      isOffered: ({ hero }) => hero.fate?.isDown === true,
    },
  ],
};

/** An adventure is stored, so leaving it costs nothing. */
export const CASUAL_FACE = PARTY_FACE;

function CallABot({ loop }: FaceProps): VNode | null {
  const { seats, phase } = loop.view.mode;
  if (seats.length > 1 || phase !== 'playing' || loop.panel) return null;
  return (
    <PlateButton code="KeyR" class="request" onChoose={() => loop.show('room')}>
      Call a bot, or invite a friend
    </PlateButton>
  );
}

export const GROUPS_FACE: ModeFace = {
  ...PARTY_FACE,
  Hud: CallABot,
  terms: () => CANDLE_RULE,
  costOfLeaving: () => 'You are paid now for the floors that you have cleared. A win pays more for each, and gems.',
};
