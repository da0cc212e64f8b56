import type { VNode } from 'preact';
import { DeathScreen } from '../../adventure/playfield.tsx';
import { GhostNote } from '../hud.tsx';
import type { FaceProps, ModeFace } from './face.ts';

/** One who is down must see the friends who are coming. */
function Ghost({ loop }: FaceProps): VNode {
  return loop.view.hero.fate!.isDown ? <GhostNote loop={loop}>You are down.</GhostNote> : <DeathScreen loop={loop} />;
}

/** For Casual and Groups. */
export const PARTY_FACE: ModeFace = {
  Ghost,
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
      command: { type: 'respawn' },
      isOffered: ({ hero }) => hero.fate?.isDown === true,
    },
  ],
};
