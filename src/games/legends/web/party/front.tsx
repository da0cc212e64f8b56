import type { VNode } from 'preact';
import type { Front, SetupProps } from '../../../../kit/web/shell/front.ts';
import { recordWhole } from '../../../../kit/web/shell/keep-replay.tsx';
import { party } from '../../rules/party/game.ts';
import { PARTY_MANUAL } from '../../text/party-guide.ts';
import { Portrait } from '../portraits.tsx';
import { Setup, type Dial } from '../setup/setup.tsx';
import { PartyPlay } from './play.tsx';

const DIALS: readonly Dial[] = [
  {
    option: 'size',
    name: 'Map',
    choices: [
      { value: 8, label: '8 by 8', detail: 'The usual size.' },
      { value: 10, label: '10 by 10', detail: 'More to find, and a longer way to each lair.' },
      { value: 12, label: '12 by 12', detail: 'The largest.' },
      { value: 6, label: '6 by 6', detail: 'Little to find, and the lair close by.' },
    ],
  },
  {
    option: 'difficulty',
    name: 'Difficulty',
    choices: [
      { value: 'normal', label: 'Normal', detail: 'Every fight needs some thought.' },
      { value: 'hard', label: 'Hard', detail: 'Monsters hit much harder.' },
      { value: 'easy', label: 'Easy', detail: 'Monsters hit less hard.' },
    ],
  },
];

function PartySetup(props: SetupProps): VNode {
  const places = ['Leader', 'Second', 'Third'];
  return (
    <Setup {...props} title="Monsters and Heroes" places={places} dials={DIALS} manual={PARTY_MANUAL} mayGoAlone />
  );
}

export const front: Front = { game: party, record: recordWhole, Setup: PartySetup, Play: PartyPlay, Portrait };
