import type { VNode } from 'preact';
import { capital } from '../../../../core/words.ts';
import type { Front, SetupProps } from '../../../../kit/web/shell/front.ts';
import { recordWhole } from '../../../../kit/web/shell/keep-replay.tsx';
import { LANES } from '../../rules/valor/board.ts';
import { valor } from '../../rules/valor/game.ts';
import { VALOR_MANUAL } from '../../text/valor-guide.ts';
import { Portrait } from '../portraits.tsx';
import { Setup, type Dial } from '../setup/setup.tsx';
import { ValorPlay } from './play.tsx';

const DIALS: readonly Dial[] = [
  {
    option: 'mode',
    name: 'Game',
    choices: [
      { value: 'campaign', label: 'Campaign', detail: 'Five matches, each with its goal. One defeat ends it.' },
      { value: 'match', label: 'Single match', detail: 'One short match, at level 1.' },
    ],
  },
  {
    option: 'difficulty',
    name: 'Difficulty',
    choices: [
      { value: 'normal', label: 'Normal', detail: 'A wave every 6 rounds. The fallen miss 2 rounds.' },
      { value: 'hard', label: 'Hard', detail: 'A wave every 4 rounds, and monsters plan their kills.' },
      { value: 'easy', label: 'Easy', detail: 'A wave every 8 rounds. The fallen return at once.' },
    ],
  },
];

function ValorSetup(props: SetupProps): VNode {
  const places = LANES.map((lane) => `${capital(lane)} lane`);
  return <Setup {...props} title="Legends of Valor" places={places} dials={DIALS} manual={VALOR_MANUAL} />;
}

export const front: Front = { game: valor, record: recordWhole, Setup: ValorSetup, Play: ValorPlay, Portrait };
