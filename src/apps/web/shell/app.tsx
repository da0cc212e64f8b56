import type { ComponentType, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameId } from '../../../core/game.ts';
import { readLink } from '../../../core/link.ts';
import type { Front } from '../../../kit/web/shell/front.ts';
import { lazy } from '../../../kit/web/shell/lazy.tsx';
import { Message } from '../../../kit/web/shell/message.tsx';
import type { Session } from '../../../kit/web/shell/session.ts';
import { ShellContext, type Shell } from '../../../kit/web/shell/shell.ts';
import { Choice } from '../../../kit/web/ui/choice.tsx';
import { loadFront } from './fronts.ts';
import { Play } from './play.tsx';
import { startSession } from './start.ts';
import './shell.css';

type Page =
  | { readonly name: 'loading' | 'title' }
  | { readonly name: 'setup'; readonly front: Front; readonly dropped?: File[] }
  | { readonly name: 'online'; readonly Online: ComponentType<{ readonly onExit: () => void }> }
  | { readonly name: 'play'; readonly session: Session };

/** An invitation, or a reload in the lobby. */
const isOnlineLink = (): boolean => /[?&](online|room)\b/.test(location.search);

async function loadOnline(): Promise<Page> {
  const Online = await import('../../../online/web/online.tsx')
    .then((online) => online.loadOnline())
    .catch(() => {
      throw new Error('Online play could not be downloaded. Check the connection, and reload the page.');
    });
  return { name: 'online', Online };
}

/** A link to a game does not wait for the title, nor for the code that reads saves. */
const Title = lazy(async () => (await import('./title.tsx')).Title);

const SHELL: Shell = {
  Scenery: lazy(async () => (await import('../title/scenery.tsx')).Scenery),
  Codex: lazy(
    async () => (await import('../codex/load.ts')).loadCodex(),
    ({ onBack }) => onBack,
  ),
  loadGame: loadFront,
};

export function App(): VNode {
  const [page, setPage] = useState<Page>({ name: readLink(location.search) || isOnlineLink() ? 'loading' : 'title' });
  const [fault, setFault] = useState<string>();
  const isBusy = useRef(false);

  /** Goes to a page once it is ready. A second press meanwhile does nothing, so it cannot start two games. */
  const go = (next: () => Promise<Page>): void => {
    if (isBusy.current) return;
    isBusy.current = true;
    next()
      .then(setPage, (error: unknown) => {
        setFault(error instanceof Error ? error.message : String(error));
        setPage((current) => (current.name === 'loading' ? { name: 'title' } : current));
      })
      .finally(() => (isBusy.current = false));
  };
  const play = (open: () => Promise<Session>): void => go(async () => ({ name: 'play', session: await open() }));
  const setUp = (game: GameId, dropped?: File[]): void =>
    go(async () => ({ name: 'setup', front: await loadFront(game), dropped }));
  const resume = (slot: number): void => play(async () => (await import('./resume.ts')).resumeSession(slot));
  const toTitle = (): void => setPage({ name: 'title' });

  useLayoutEffect(() => {
    const link = readLink(location.search);
    if (!link && isOnlineLink()) go(loadOnline);
    if (!link) return;
    // Without its query, a reload offers to continue this game instead of starting another.
    history.replaceState(null, '', location.pathname);
    play(() => startSession(link.game, link.options));
  }, []);

  // The way back is fetched once a game is on, while the connection is known to be there.
  useEffect(() => void (page.name === 'play' && Title.preload().catch(() => undefined)), [page.name]);

  return (
    <ShellContext.Provider value={SHELL}>
      {page.name === 'title' && <Title onSetUp={setUp} onOnline={() => go(loadOnline)} onResume={resume} />}
      {page.name === 'setup' && (
        <page.front.Setup
          dropped={page.dropped}
          onStart={(options) => play(() => startSession(page.front.game.id, options))}
          onBack={toTitle}
        />
      )}
      {page.name === 'online' && <page.Online onExit={toTitle} />}
      {page.name === 'play' && <Play session={page.session} onClosed={toTitle} onOnline={() => go(loadOnline)} />}
      {fault !== undefined && (
        <Message title="Cannot start" text={fault} onBack={() => setFault(undefined)}>
          <Choice onChoose={() => setFault(undefined)}>Back</Choice>
        </Message>
      )}
    </ShellContext.Provider>
  );
}
