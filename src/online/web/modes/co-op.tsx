import type { VNode } from 'preact';
import { Question } from '../question.tsx';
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
      name: 'Rejoin',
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

export const CASUAL_FACE: ModeFace = {
  ...PARTY_FACE,
  costOfLeaving: ({ hero, mode }) =>
    mode.seats.some(({ id, kind }) => id !== hero.id && kind !== 'bot')
      ? undefined
      : 'You are the last person here, so this adventure ends. Your hero keeps all that it has.',
};

export const GROUPS_FACE: ModeFace = {
  ...PARTY_FACE,
  costOfLeaving: () => 'The coins for cleared floors are paid when the descent ends, to those who are still here.',
};
