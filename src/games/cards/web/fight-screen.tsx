import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { meaningOf } from '../../../kit/web/input/bindings.ts';
import { capFor } from '../../../kit/web/input/caps.ts';
import { useDevice } from '../../../kit/web/input/device.ts';
import { noteChoice } from '../../../kit/web/input/gestures.ts';
import { settings } from '../../../kit/web/storage/settings.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { FOES } from '../content/foes.ts';
import type { Keyword } from '../content/keywords.ts';
import type { CardsCommand } from '../rules/commands.ts';
import { isReady, type CardsView, type FightView } from '../rules/view.ts';
import { lessonFor, type Lesson } from '../text/coach.ts';
import { CardFace, CardTile } from './card-face.tsx';
import type { Pile } from './card-grid.tsx';
import { CardsScreen, Tips } from './frame.tsx';
import { CARD_KEYS, Groove, Hand, Piles } from './hand.tsx';
import { useHandling } from './handling.ts';
import { useLayout } from './layout.ts';
import type { Playback } from './playback.ts';
import { pressCap, promptsFor } from './prompts.ts';
import { Staff } from './staff.tsx';
import { Stage } from './stage.tsx';
import { TopBar } from './top-bar.tsx';

interface FightScreenProps {
  readonly view: CardsView;
  readonly fight: FightView;
  readonly playback?: Playback;
  readonly isTeaching: boolean;
  /** Why the last command was refused. */
  readonly refusal?: string;
  /** Reads the rules, as two keys may come between renders. */
  readonly fightNow: () => FightView;
  readonly act: (command: CardsCommand) => void;
  readonly onPile: (pile: Pile) => void;
  readonly onMenu: () => void;
}

function Speech({ fight, lesson, refusal }: { fight: FightView; lesson?: Lesson; refusal?: string }): VNode {
  const { gimmick, taunt } = FOES.get(fight.foe);
  const { heeded } = fight.preview;
  const advice = refusal ?? lesson?.text;
  const isFull = !fight.staff.includes(null);
  return (
    <p
      class={`speech ${advice ? 'advice' : 'large'} ${gimmick || advice || fight.standing.turn === 0 ? '' : 'quiet'}`}
      aria-live="polite"
    >
      <span>{advice ?? gimmick?.announce(fight.standing) ?? taunt}</span>
      {!advice && heeded !== null && isFull && <span class={heeded ? 'heeded' : 'missed'}>{heeded ? '√' : 'x'}</span>}
    </p>
  );
}

export function FightScreen({
  view,
  fight,
  playback,
  isTeaching,
  refusal,
  fightNow,
  act,
  onPile,
  onMenu,
}: FightScreenProps): VNode {
  const layout = useLayout();
  const handling = useHandling(() => fightNow().staff, act);
  const [tips, showTips] = useState<readonly Keyword[]>([]);
  const device = useDevice();
  const lesson = isTeaching ? lessonFor(view.floor, fight, promptsFor(device, fight.hand)) : undefined;
  const { drag } = handling;
  const dragged = fight.hand.find((card) => card.id === drag?.card);
  const lastPlay = playback?.past.findLast(({ event }) => event.type === 'play' || event.type === 'cadence')?.event;

  const perform = (): void => {
    handling.letGo();
    if (isReady(fightNow())) act({ type: 'perform' });
  };
  const toggle = (card: number): void => {
    // A screen takes A, S and D for directions, which may be pressed as fast as one likes.
    noteChoice();
    handling.toggle(card);
  };
  const enter = (): void => {
    const opener = document.activeElement?.closest<HTMLElement>('.pile, .menu-button');
    if (opener) opener.click();
    else perform();
  };
  const keys = {
    ...Object.fromEntries(fight.hand.map((card, index) => [`Key${CARD_KEYS[index]!}`, () => toggle(card.id)])),
    Backspace: handling.takeBackLast,
    Enter: enter,
    NumpadEnter: meaningOf('Enter') === 'Enter' ? enter : undefined,
  };
  // A screen repeats A, S and D while they are held, as it does arrows. Here they place cards.
  const ignoreHeldLetters = (event: KeyboardEvent): void => {
    if (event.repeat && event.code.startsWith('Key')) event.preventDefault();
  };

  return (
    <CardsScreen
      label="Fight"
      class="fight"
      keys={keys}
      repeats={['Backspace']}
      onBack={() => handling.letGo() || onMenu()}
    >
      <div
        class={`table ${playback ? 'playing' : ''} ${settings.reducedMotion ? '' : 'lively'}`}
        aria-busy={playback !== undefined}
        onKeyDown={ignoreHeldLetters}
      >
        <TopBar view={view} layout={layout} showTips={showTips} onMenu={onMenu} />
        <Stage view={view} fight={fight} layout={layout} playback={playback} showTips={showTips}>
          <div class="stand">
            <Speech fight={fight} lesson={lesson} refusal={refusal} />
            <Staff
              view={view}
              fight={fight}
              layout={layout}
              handling={handling}
              sounding={lastPlay?.type === 'play' ? lastPlay.slot : undefined}
              showTips={showTips}
            />
          </div>
          {layout.form === 'wide' && !playback && <Tips tips={tips} />}
        </Stage>
        <div class="apron">
          <Hand fight={fight} layout={layout} handling={handling} pointed={lesson?.card} showTips={showTips} />
          <Groove fight={fight} perks={view.perks} layout={layout} showTips={showTips} />
          <Piles fight={fight} onOpen={onPile} />
          <Button
            class="commit perform"
            disabled={isReady(fight) ? undefined : 'Place a card'}
            isSilent
            onChoose={perform}
          >
            <span>{playback ? 'Skip' : 'Perform'}</span>
            {layout.form === 'wide' && <small>{isReady(fight) ? capFor('Enter', device) : 'Place a card'}</small>}
          </Button>
          {layout.form === 'wide' && device !== 'touch' && (
            <ul class="table-keys dim">
              <li>
                <kbd>{pressCap(device)}</kbd> Place a card
              </li>
              <li>
                <Key code="Backspace" /> Take back
              </li>
            </ul>
          )}
          {layout.form !== 'wide' && <Tips tips={tips} />}
        </div>
      </div>
      {drag && dragged && (
        <div class="dragged" style={{ left: `${Math.round(drag.x)}px`, top: `${Math.round(drag.y)}px` }}>
          {layout.form === 'wide' ? (
            <CardFace card={dragged} layout={layout} />
          ) : (
            <CardTile card={dragged} width={114} height={56} />
          )}
        </div>
      )}
    </CardsScreen>
  );
}
