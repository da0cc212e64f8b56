import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.ts';
import type { SetupProps } from '../../../kit/web/shell/front.ts';
import { dailySeed } from '../../../kit/web/shell/sharing.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { Fault } from '../../../kit/web/ui/text.tsx';
import { CARDS } from '../content/cards.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { LEVELS, TOP_LEVEL } from '../content/levels.ts';
import { dailyPlan, startingDeck } from '../rules/start.ts';
import { plainCopy } from '../rules/voice.ts';
import { BARDS } from '../scene/bard.ts';
import { PileScreen } from './card-grid.tsx';
import { BackButton, CardsScreen, Wings } from './frame.tsx';
import { HelpScreen } from './help.tsx';
import { featsLeft, firstTryOf, hasBegunDaily, topOpenLevel, useSongbook, type Songbook } from './records.ts';
import { SongbookScreen } from './songbook.tsx';

function dailyText(daily: ReturnType<typeof dailyPlan>, book: Songbook): string {
  const first = firstTryOf(book, daily.seed);
  const result = first?.won ? 'Your first try won!' : first && `Your first try reached floor ${first.floor}.`;
  const begun = hasBegunDaily(book, daily.seed) ? 'Your first try is unfinished. ' : '';
  return `Today: ${INSTRUMENTS.get(daily.instrument).name}, level ${daily.level}. ${result ? `${result} ` : begun}Only the first counts.`;
}

function levelText(level: number, open: number): string {
  const lock = level === open && open < TOP_LEVEL ? ` Win to open level ${open + 1}.` : '';
  return `${LEVELS[level]!.text}${level > 2 ? ', and all from the levels below' : ''}.${lock}`;
}

export function Setup({ onStart, onBack }: SetupProps): VNode {
  const songbook = useSongbook();
  const [ownInstrument, setInstrument] = useState(INSTRUMENTS.all[0]!);
  const [ownLevel, setLevel] = useState<number>();
  const [ownSeed, setSeed] = useState('');
  const [isDaily, setDaily] = useState(false);
  const [page, setPage] = useState<'deck' | 'cards' | 'songbook' | 'help'>();
  const back = (): void => setPage(undefined);
  const open = topOpenLevel(songbook.book);
  // The day's choices cover the player's own, which come back when the daily run is turned off.
  const daily = dailyPlan(dailySeed());
  const own = {
    seed: ownSeed,
    instrument: ownInstrument.id,
    level: ownLevel ?? open,
    locked: featsLeft(songbook.book.runs),
  };
  const { seed, ...options } = isDaily ? daily : own;
  const { level } = options;
  const instrument = INSTRUMENTS.get(options.instrument);
  const fixed = isDaily ? 'The daily run fixes this.' : undefined;
  const start = (): void => onStart({ ...options, ...(seed !== '' && { seed }) });

  return (
    <>
      <Wings instrument={instrument.id} />
      <CardsScreen label="Bard of Cards" onBack={onBack}>
        <Panel title="Bard of Cards" class="playbill setup">
          <div class="green-room scrolls">
            <div class="instruments">
              {INSTRUMENTS.all.map((each) => (
                <Button
                  key={each.id}
                  class={`focusable large ${each === instrument ? 'chosen' : ''}`}
                  label={`${each.name}${each === instrument ? ', chosen' : ''}`}
                  disabled={fixed}
                  onChoose={() => setInstrument(each)}
                >
                  <Icon sprite={BARDS[each.id]!} box={{ x: -11, y: -34, width: 30, height: 35 }} />
                  <span>
                    {each === instrument ? '√ ' : ''}
                    {each.name}
                  </span>
                </Button>
              ))}
            </div>
            <p class="dim instrument-text">{instrument.text}</p>
            <Choice
              detail={levelText(level, open)}
              after={<small>{isDaily ? 'Fixed' : 'Change'}</small>}
              repeats
              onChoose={isDaily ? undefined : () => setLevel((level + 1) % (open + 1))}
            >
              {level === 0 ? 'Easy' : `Level ${level}`}: {LEVELS[level]!.name}
            </Choice>
            <Choice
              detail={dailyText(daily, songbook.book)}
              after={<span class={isDaily ? 'good' : 'dim'}>{isDaily ? 'On' : 'Off'}</span>}
              onChoose={() => setDaily(!isDaily)}
            >
              Daily run
            </Choice>
            <div class="pages">
              <Choice onChoose={() => setPage('deck')}>Starting deck</Choice>
              <Choice onChoose={() => setPage('cards')}>All cards</Choice>
              <Choice onChoose={() => setPage('songbook')}>Songbook</Choice>
              <Choice onChoose={() => setPage('help')}>How to play</Choice>
            </div>
            <Fault text={songbook.fault} />
          </div>
          <div class="playbill-foot">
            <BackButton onBack={onBack} />
            <input
              class="field"
              aria-label="Seed"
              placeholder="Seed (optional)"
              maxLength={LIMITS.seedLength}
              value={seed}
              readOnly={isDaily}
              onInput={(event) => setSeed(event.currentTarget.value)}
              onKeyDown={(event) => event.key === 'Enter' && start()}
            />
            <Button class="commit" autofocus onChoose={start}>
              Start
            </Button>
          </div>
        </Panel>
      </CardsScreen>
      {page === 'deck' && (
        <PileScreen title={instrument.name} about={instrument.text} cards={startingDeck(instrument)} onBack={back} />
      )}
      {page === 'cards' && (
        <PileScreen
          title="All cards"
          about="Starters, then the cards for everyone, then each instrument's own. Rare cards are named in yellow."
          cards={CARDS.all.map(plainCopy)}
          onBack={back}
        />
      )}
      {page === 'songbook' && <SongbookScreen songbook={songbook} onBack={back} />}
      {page === 'help' && <HelpScreen onBack={back} />}
    </>
  );
}
