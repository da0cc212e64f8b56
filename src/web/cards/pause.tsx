import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../cards/content/levels.ts';
import type { CardsView } from '../../cards/view.ts';

import { Message } from '../shell/message.tsx';
import { changeSettings, settings } from '../storage/settings.ts';
import { Choice } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { DeckScreen } from './card-grid.tsx';
import { CardsScreen, Fault } from './frame.tsx';
import { HelpScreen } from './help.tsx';
import type { SongbookHandle } from './records.ts';

const PACES: Readonly<Record<number, string>> = { 1: 'Normal', 2: 'Fast', 4: 'Fastest' };

interface Props {
  readonly view: CardsView;
  readonly songbook: SongbookHandle;
  readonly isVisiting: boolean;
  readonly onResume: () => void;
  readonly onGiveUp: () => void;
  readonly onExit: () => void;
}

export function PauseScreen({ view, songbook, isVisiting, onResume, onGiveUp, onExit }: Props): VNode {
  const [page, setPage] = useState<'deck' | 'help' | 'forfeit'>();
  const [muted, setMuted] = useState(settings.muted);
  const back = (): void => setPage(undefined);
  const { pace } = songbook.book;
  const toggleSound = (): void => {
    changeSettings({ muted: !muted });
    setMuted(!muted);
  };
  const forfeit = isVisiting
    ? { title: 'Leave the gig?', text: 'Leaving early forfeits this gig and its reward.', yes: 'Back to the tavern' }
    : { title: 'Give up?', text: 'The run ends here, and goes into your Songbook as a loss.', yes: 'Give up' };
  return (
    <>
      <CardsScreen label="Menu" class="veiled" onBack={onResume}>
        <Panel
          title="Menu"
          aside={`Level ${view.level}: ${LEVELS[view.level]!.name}`}
          class={`playbill slim ${page === 'forfeit' ? 'covered' : ''}`}
        >
          <div class="scrolls">
            <Choice onChoose={onResume}>Play on</Choice>
            <Choice onChoose={() => setPage('deck')}>Your deck</Choice>
            <Choice onChoose={() => setPage('help')}>How to play</Choice>
            <Choice
              after={PACES[pace]}
              onChoose={() => void songbook.change((book) => ({ ...book, pace: pace > 2 ? 1 : 2 * pace }))}
            >
              Animation
            </Choice>
            <Choice after={muted ? 'Off' : 'On'} onChoose={toggleSound}>
              Sound
            </Choice>
            <hr class="rule" />
            {!isVisiting && <Choice onChoose={onExit}>Save and go to the title</Choice>}
            {(isVisiting || view.floor > 0) && <Choice onChoose={() => setPage('forfeit')}>{forfeit.yes}</Choice>}
          </div>
          <Fault text={songbook.fault} />
        </Panel>
      </CardsScreen>
      {page === 'deck' && <DeckScreen deck={view.deck} onBack={back} />}
      {page === 'help' && <HelpScreen onBack={back} />}
      {page === 'forfeit' && (
        <Message title={forfeit.title} text={forfeit.text} onBack={back}>
          <Choice onChoose={back}>Stay</Choice>
          <Choice onChoose={isVisiting ? onExit : onGiveUp}>{forfeit.yes}</Choice>
        </Message>
      )}
    </>
  );
}
