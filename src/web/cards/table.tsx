import type { VNode } from 'preact';
import { Key } from '../ui/key.tsx';
import { useState } from 'preact/hooks';
import type { CardsCommand } from '../../cards/commands.ts';
import { FOES } from '../../cards/content/foes.ts';
import type { Keyword } from '../../cards/content/keywords.ts';
import type { CardsView, FightView } from '../../cards/view.ts';
import { capFor } from '../input/caps.ts';
import { useDevice, type Device } from '../input/device.ts';
import { settings } from '../storage/settings.ts';
import { CardFace } from './card-face.tsx';
import type { Pile } from './card-grid.tsx';
import { lessonFor, type Lesson } from '../../words/cards/coach.ts';
import { CardsScreen, Tips } from './frame.tsx';
import { CARD_KEYS, Groove, Hand, Piles } from './hand.tsx';
import { useHandling } from './handling.ts';
import { useLayout } from './layout.ts';
import type { Playback } from './playback.ts';
import { Staff } from './staff.tsx';
import { Stage } from './stage.tsx';
import { TopBar } from './top-bar.tsx';

interface TableProps {
  readonly view: CardsView;
  readonly fight: FightView;
  readonly playback?: Playback;
  readonly isTeaching: boolean;
  /** Why the last command was refused. */
  readonly refusal?: string;
  readonly staffNow: () => readonly (number | null)[];
  readonly act: (command: CardsCommand) => void;
  readonly onPile: (pile: Pile) => void;
  readonly onMenu: () => void;
}

const HOW_TO_PLACE: Partial<Record<Device, (note: number) => string>> = {
  touch: (note) => `Drag the ♪${note} card up to slot 1, or tap it and then the slot.`,
  pad: (note) => `Move to the ♪${note} card, and press A.`,
};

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

export function Table({
  view,
  fight,
  playback,
  isTeaching,
  refusal,
  staffNow,
  act,
  onPile,
  onMenu,
}: TableProps): VNode {
  const layout = useLayout();
  const handling = useHandling(staffNow, act);
  const [tips, showTips] = useState<readonly Keyword[]>([]);
  const device = useDevice();
  const lesson = isTeaching ? lessonFor(fight, HOW_TO_PLACE[device]) : undefined;
  const { drag } = handling;
  const dragged = fight.hand.find((card) => card.id === drag?.card);
  const lastPlay = playback?.past.findLast(({ event }) => event.type === 'play' || event.type === 'cadence')?.event;

  // An empty tune is legal, but a stray Enter should never waste a turn.
  const isReady = (staff: readonly (number | null)[]): boolean =>
    fight.hand.length === 0 || staff.some((id) => id !== null);
  const perform = (): void => {
    handling.letGo();
    if (isReady(staffNow())) act({ type: 'perform' });
  };
  const enter = (): void => {
    const opener = document.activeElement?.closest<HTMLElement>('.pile, .menu-button');
    if (opener) opener.click();
    else perform();
  };
  const keys = {
    ...Object.fromEntries(fight.hand.map((card, index) => [`Key${CARD_KEYS[index]!}`, () => handling.toggle(card.id)])),
    Backspace: handling.takeBackLast,
    Enter: enter,
    NumpadEnter: enter,
  };
  // A screen repeats A, S and D while they are held, as it does arrows. Here they place cards.
  const ignoreHeldLetters = (event: KeyboardEvent): void => {
    if (event.repeat && event.code.startsWith('Key')) event.preventDefault();
  };

  return (
    <CardsScreen label="Fight" class="fight" keys={keys} onBack={() => handling.letGo() || onMenu()}>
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
              fight={fight}
              perks={view.perks}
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
          <Groove fight={fight} perks={view.perks} showTips={showTips} />
          <Piles fight={fight} onOpen={onPile} />
          <button type="button" class="commit perform" aria-disabled={!isReady(fight.staff)} onClick={perform}>
            <span>{playback ? 'Skip' : 'Perform'}</span>
            <small>{playback ? 'Any key' : isReady(fight.staff) ? capFor('Enter', device) : 'Place a card'}</small>
          </button>
          <ul class="table-keys dim">
            <li>
              <Key cap={device === 'pad' ? 'Enter' : 'Space'} /> Place a card
            </li>
            <li>
              <Key code="Backspace" /> Take back
            </li>
          </ul>
          {layout.form !== 'wide' && <Tips tips={tips} />}
        </div>
      </div>
      {drag && dragged && (
        <div class="dragged" style={{ left: `${Math.round(drag.x)}px`, top: `${Math.round(drag.y)}px` }}>
          <CardFace card={dragged} layout={layout} />
        </div>
      )}
    </CardsScreen>
  );
}
