import type { ComponentChildren, VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import type { Standing } from '../../games/adventure/engine/modes/mode.ts';
import { Button } from '../../kit/web/ui/choice.tsx';
import { Key } from '../../kit/web/ui/key.tsx';
import { isCompact, useRoom } from '../../kit/web/ui/scale.ts';
import { Name } from '../../kit/web/ui/text.tsx';
import { Lines } from './chat.tsx';
import type { FaceProps, ModeFace, Tool } from './modes/face.ts';
import { PlayerName } from './player-name.tsx';
import { newestOf } from './talk.ts';
import './hud.css';

/** How much may lie over the world: rows of standings, and letters of chat. */
const MOST = { wide: { standings: 7, letters: 480 }, compact: { standings: 3, letters: 160 } };
const URGENT_SECONDS = 10;

function Countdown({ view: { mode, tick } }: { readonly view: MatchView }): VNode | null {
  if (!mode.countdown || mode.phase === 'over') return null;
  const left = Math.max(0, Math.ceil((mode.countdown.endsAt - tick) / TICKS_PER_SECOND));
  return (
    <p class="plate countdown">
      <span role="status">{mode.countdown.text}</span>{' '}
      <span role="timer" class={`large ${left <= URGENT_SECONDS ? 'bad' : 'strong'}`}>
        {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
      </span>
    </p>
  );
}

/** A table that is longer than `most` rows shows the best few, and the viewer. */
export function Standings({ loop, most = Infinity }: FaceProps & { readonly most?: number }): VNode | null {
  const { mode, hero } = loop.view;
  const isOwn = (row: Standing): boolean => row.hero === hero.id;
  const rows = (mode.standings ?? []).map((row, place) => ({ ...row, place: place + 1 }));
  const shown = rows.filter((row) => rows.length <= most || row.place <= most - 2 || isOwn(row));
  if (rows.length === 0) return null;
  return (
    <ol class="standings" aria-label="Standings">
      {shown.map((row) => (
        <li key={row.place} class={row.isOut ? 'dim' : isOwn(row) ? 'strong' : ''}>
          <span aria-hidden="true">{isOwn(row) ? '►' : row.isOut ? '┼' : ''}</span>
          <PlayerName name={row.name} team={row.team} kind={loop.seatOf(row.hero)?.kind} />
          <span class="score">{row.score}</span>
        </li>
      ))}
      {shown.length < rows.length && <li class="dim">and {rows.length - shown.length} more</li>}
    </ol>
  );
}

interface PlateProps {
  /** The usual key that does the same. */
  readonly code?: string;
  readonly label?: string;
  readonly class?: string;
  readonly onChoose: () => void;
  readonly children: ComponentChildren;
}

/** A button over the world. It never keeps the focus, or the hero's next Space or Enter would press it again. */
export function PlateButton({ code, label, class: extra = '', onChoose, children }: PlateProps): VNode {
  const choose = ({ currentTarget }: MouseEvent): void => {
    (currentTarget as HTMLElement).blur();
    onChoose();
  };
  return (
    <Button class={`plate ${extra}`} label={label} with={{ tabIndex: -1 }} onChoose={choose}>
      {code && <Key code={code} />}
      <span>{children}</span>
    </Button>
  );
}

export interface HudProps extends FaceProps {
  readonly face: ModeFace;
  readonly tools: readonly Tool[];
  /** What a ghost is told. */
  readonly ghostNote?: string;
  /** Takes the player to the party's room of some mode. */
  readonly onFollow: (mode: string) => void;
}

/**
 * What online play shows over the world. It stands in the column at the top left, above the log, since the prompt, the
 * stick and the buttons take the rest. The tools come first, so that nothing which comes or goes moves them.
 */
export function Hud({ loop, face, tools, ghostNote, onFollow }: HudProps): VNode {
  useRoom();
  const { view, menu, panel, talk, news } = loop;
  const { mode, hero, dialog } = view;
  const most = MOST[isCompact() ? 'compact' : 'wide'];
  const isClear = !menu && !panel && !dialog && mode.phase !== 'over';
  const heard = news && isCompact() ? [] : newestOf(loop.unmuted(talk.recent), most.letters);
  return (
    <div class="hud" hidden={loop.isCovered}>
      <div class="hud-top">
        <div class="hud-tools" hidden={!isClear}>
          {tools
            .filter(({ isInMenuOnly }) => !isInMenuOnly)
            .map((tool) => (
              <PlateButton key={tool.id} code={tool.code} label={tool.name} onChoose={() => loop.use(tool)}>
                {tool.name}
              </PlateButton>
            ))}
        </div>
        {mode.phase === 'gathering' && isClear && (
          <PlateButton code="KeyR" onChoose={() => loop.show('room')}>
            {mode.host === hero.id ? 'Start the match when all are here' : 'The host will start the match'}
          </PlateButton>
        )}
        <Countdown view={view} />
        {face.Hud && <face.Hud loop={loop} />}
      </div>
      {news && isClear && (
        <div class="news" role="status">
          {news.follow && mode.id === CITY ? (
            <PlateButton class="request" onChoose={() => onFollow(news.follow!)}>
              <Name>{news.text}</Name> Follow
            </PlateButton>
          ) : (
            <p class="plate">
              <Name>{news.text}</Name>
            </p>
          )}
        </div>
      )}
      {ghostNote && (
        <p class="plate" role="status">
          <Name class="bad">{`Slain by ${hero.fate!.cause}.`}</Name> {ghostNote}
        </p>
      )}
      {/* A small window has no room for both the standings and the chat. */}
      {isClear && !(isCompact() && (heard.length > 0 || news)) && <Standings loop={loop} most={most.standings} />}
      <div class="hud-chat" role="log" aria-label="Chat" hidden={!isClear}>
        <Lines loop={loop} lines={heard} />
      </div>
    </div>
  );
}
