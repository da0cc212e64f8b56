import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings, settings } from '../../../kit/web/storage/settings.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Fault } from '../../../kit/web/ui/text.tsx';
import { LEVELS } from '../content/levels.ts';
import type { CardsView } from '../rules/view.ts';
import { BandScreen } from './band.tsx';
import { DeckScreen } from './card-grid.tsx';
import { CardsScreen, GigQuestion } from './frame.tsx';
import { HelpScreen } from './help.tsx';
import type { SongbookHandle } from './records.ts';

const PACES: Readonly<Record<number, string>> = { 1: 'Normal', 2: 'Fast', 4: 'Fastest' };

interface Props {
  readonly view: CardsView;
  readonly songbook: SongbookHandle;
  readonly isVisiting: boolean;
  readonly onResume: () => void;
  readonly onGiveUp: () => void;
  /** Leaves a tavern's table. */
  readonly onLeave: () => void;
  readonly onQuit: () => void;
}

export function PauseScreen({ view, songbook, isVisiting, onResume, onGiveUp, onLeave, onQuit }: Props): VNode {
  const [page, setPage] = useState<'deck' | 'band' | 'help' | 'forfeit'>();
  const [muted, setMuted] = useState(settings.muted);
  const back = (): void => setPage(undefined);
  const { pace } = songbook.book;
  const toggleSound = (): void => {
    changeSettings({ muted: !muted });
    setMuted(!muted);
  };
  const forfeit = isVisiting
    ? { title: 'Leave the gig?', cost: 'Leaving early forfeits this gig and its reward.', deed: 'Back to the tavern' }
    : { title: 'Give up?', cost: 'The run ends here, and goes into your Songbook as a loss.', deed: 'Give up' };
  return (
    <>
      <CardsScreen label="Menu" class="veiled" onBack={onResume}>
        <Panel title="Menu" aside={`Level ${view.level}: ${LEVELS[view.level]!.name}`} class="playbill small">
          <div class="scrolls in-columns">
            <Choice onChoose={onResume}>Play on</Choice>
            <Choice onChoose={() => setPage('deck')}>Your deck</Choice>
            <Choice onChoose={() => setPage('band')}>Your band</Choice>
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
            <Choice onChoose={onQuit} detail={isVisiting && 'Continue brings you back to this table.'}>
              Save and quit
            </Choice>
            {(isVisiting || view.floor > 0) && <Choice onChoose={() => setPage('forfeit')}>{forfeit.deed}</Choice>}
          </div>
          <Fault text={songbook.fault} />
        </Panel>
      </CardsScreen>
      {page === 'deck' && <DeckScreen deck={view.deck} onBack={back} />}
      {page === 'band' && <BandScreen view={view} onBack={back} />}
      {page === 'help' && <HelpScreen onBack={back} />}
      {page === 'forfeit' && <GigQuestion {...forfeit} onDo={isVisiting ? onLeave : onGiveUp} onBack={back} />}
    </>
  );
}
