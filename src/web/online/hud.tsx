import type { ComponentChildren, VNode } from 'preact';
import type { MatchView } from '../../adventure/modes/match-view.ts';
import type { Standing } from '../../adventure/modes/mode.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { Key } from '../ui/key.tsx';
import { Lines } from './chat.tsx';
import type { FaceProps, ModeFace, Tool } from './modes/face.ts';
import { NameTags } from './name-tags.tsx';
import { Name } from './name.tsx';

const MOST_STANDINGS = 5;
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

/** The best few, and the viewer. */
export function Standings({ loop, most = Infinity }: FaceProps & { readonly most?: number }): VNode | null {
  const { mode, hero } = loop.view;
  const isOwn = (row: Standing): boolean => row.hero === hero.id;
  const rows = (mode.standings ?? []).map((row, place) => ({ ...row, place: place + 1 }));
  const shown = rows.filter((row) => row.place <= most || isOwn(row));
  if (rows.length === 0) return null;
  return (
    <ol class="standings" aria-label="Standings">
      {shown.map((row) => (
        <li key={row.place} class={row.isOut ? 'dim' : isOwn(row) ? 'strong' : ''}>
          <span aria-hidden="true">{isOwn(row) ? '►' : row.isOut ? '┼' : ' '}</span>
          <Name name={row.name} team={row.team} kind={loop.seatOf(row.hero)?.kind} />
          <span>{row.score}</span>
        </li>
      ))}
      {shown.length < rows.length && <li class="dim">{`  and ${rows.length - shown.length} more`}</li>}
    </ol>
  );
}

export function GhostNote({ loop, children }: FaceProps & { readonly children?: ComponentChildren }): VNode {
  return (
    <p class="plate ghost-note" role="status">
      <span class="bad">Slain by {loop.view.hero.fate!.cause}.</span> {children ?? 'You watch as a ghost.'}
    </p>
  );
}

export interface HudProps extends FaceProps {
  readonly face: ModeFace;
  readonly tools: readonly Tool[];
}

/** What online play shows over the world. */
export function Hud({ loop, face, tools }: HudProps): VNode {
  const { view, menu, panel, talk } = loop;
  const { mode, hero, dialog } = view;
  const host = mode.host === hero.id ? 'You start it' : `${loop.seatOf(mode.host)?.name ?? 'The host'} starts it`;
  const isClear = !menu && !panel && !dialog && mode.phase !== 'over';
  return (
    <>
      <NameTags loop={loop} />
      <div class={`hud-top ${view.bout?.state === 'fighting' ? 'under-boss' : ''}`} hidden={loop.isCovered}>
        {mode.phase === 'gathering' && isClear && (
          <button type="button" tabIndex={-1} class="plate" onClick={() => loop.show('room')}>
            <Key cap="R" /> The match has not begun. {host}.
          </button>
        )}
        <Countdown view={view} />
        {face.Hud && <face.Hud loop={loop} />}
      </div>
      <div class="hud-tools" hidden={!isClear}>
        {tools.map((tool) => (
          <button
            key={tool.id}
            type="button"
            tabIndex={-1}
            class="plate"
            aria-label={tool.name}
            onClick={() => loop.use(tool)}
          >
            {tool.code && <Key code={tool.code} />} {tool.name}
          </button>
        ))}
      </div>
      <div class="hud-side" hidden={!isClear}>
        <Standings loop={loop} most={innerWidth < innerHeight ? 3 : MOST_STANDINGS} />
      </div>
      <div class="hud-chat" role="log" aria-label="Chat" hidden={!isClear}>
        <Lines loop={loop} lines={talk.recent} />
      </div>
    </>
  );
}
