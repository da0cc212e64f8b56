import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Command } from '../../../core/game.ts';
import { MENU_SOUNDS } from '../../../kit/web/audio/menu-sounds.ts';
import { playSound } from '../../../kit/web/audio/sound.ts';
import { noteTurn } from '../../../kit/web/input/gestures.ts';
import type { Session } from '../../../kit/web/shell/session.ts';
import { useWatching } from '../../../kit/web/shell/watching.ts';
import { settings } from '../../../kit/web/storage/settings.ts';
import { animate } from '../../../kit/web/ui/display.ts';
import type { LegendsEvent } from '../rules/events.ts';
import type { LegendsView } from '../rules/state.ts';
import { Playback } from '../scene/playback.ts';
import { soundOf } from './sounds.ts';

/** A game on screen. */
export interface Match<V extends LegendsView = LegendsView> {
  readonly session: Session;
  readonly view: V;
  /** The view before the last command. */
  readonly before: V;
  readonly playback: Playback;
  /** What the last command brought about, for screen readers. */
  readonly news?: string;
  /** Why the last thing that was tried could not be done. */
  readonly refusal?: string;
  readonly hint?: Command;
  readonly send: (command: Command & Readonly<Record<string, unknown>>) => void;
  readonly refuse: (reason: string) => void;
  /** Takes a refusal or a hint away. */
  readonly dismiss: () => void;
  /** Shows the bot's move, or makes it if it is showing. */
  readonly takeHint: () => void;
}

export function useMatch<V extends LegendsView>(session: Session, advise: (view: V) => Command | undefined): Match<V> {
  type Shown = Pick<Match<V>, 'view' | 'before' | 'news' | 'refusal' | 'hint'>;
  const look = (): V => session.run.view() as V;
  const [playback] = useState(() => new Playback());
  const [shown, setShown] = useState<Shown>(() => ({ view: look(), before: look() }));
  // Two keys can arrive between one drawing and the next.
  const latest = useRef(shown);
  const show = (next: Shown): void => setShown((latest.current = next));

  /** Shows what a command has brought about. */
  const tell = (view: V, events: readonly LegendsEvent[]): void => {
    playback.play(events);
    show({ view, before: latest.current.view, news: events.flatMap(({ text }) => text ?? []).join(' ') });
  };
  const watching = useWatching(({ events }) => tell(look(), events as LegendsEvent[]));

  useLayoutEffect(
    () =>
      animate((elapsed) => {
        playback.isStill = settings.reducedMotion;
        for (const sound of new Set(playback.advance(elapsed * (watching?.speed ?? 1)).map(soundOf)))
          if (sound) playSound(sound);
      }),
    [],
  );
  useLayoutEffect(
    () => (watching ? undefined : noteTurn()),
    [shown.view.round, shown.view.heroes.filter(({ hasActed }) => hasActed).length],
  );

  const refuse = (refusal: string): void => {
    playSound(MENU_SOUNDS.refuse);
    show({ ...latest.current, refusal, hint: undefined });
  };

  const dismiss = (): void => {
    if (latest.current.refusal ?? latest.current.hint) show({ ...latest.current, refusal: undefined, hint: undefined });
  };

  const send = (command: Command): void => {
    if (session.isStale) return;
    const result = session.send(command);
    if (!result.ok) {
      refuse(result.reason);
      return;
    }
    const view = look();
    // A dialog with no way on is the end of the run.
    if (view.dialog?.options.length === 0) session.finish();
    else session.save();
    tell(view, session.run.tick() as LegendsEvent[]);
  };

  const takeHint = (): void => {
    const { hint, view } = latest.current;
    if (hint) send(hint);
    else show({ ...latest.current, refusal: undefined, hint: advise(view) });
  };

  return { session, playback, send, refuse, dismiss, takeHint, ...shown };
}
