import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { noteScreen } from '../../../kit/web/input/gestures.ts';
import { useWatching } from '../../../kit/web/shell/watching.ts';
import { animate } from '../../../kit/web/ui/display.ts';
import { isShortcut } from '../../../kit/web/ui/keys.ts';
import type { CardsView } from '../rules/view.ts';
import type { Beat, Show } from '../scene/show.ts';
import { soundEvent } from './music.ts';

/** A turn being shown, over the view from before it. */
export interface Performing {
  readonly before: CardsView;
  readonly show: Show;
}

export interface Playback {
  readonly show: Show;
  readonly clock: { readonly current: number };
  /** The beats shown so far. */
  readonly past: readonly Beat[];
}

/** Runs a turn's clock and sounds its beats. Any key or click skips to the end, and does nothing else. */
export function usePlayback(performing: Performing | undefined, pace: number, onEnd: () => void): Playback | undefined {
  const clock = useRef(0);
  const [count, setCount] = useState(0);
  const watching = useWatching();
  useLayoutEffect(() => {
    if (!performing) return undefined;
    const { beats, length } = performing.show;
    let shown = 0;
    // Neither the press that performs nor the one that skips may spill into what follows it.
    if (!watching) noteScreen('opened');
    const end = (): void => {
      if (!watching) noteScreen('closed');
      onEnd();
    };
    const stop = animate((elapsed) => {
      clock.current += elapsed * pace * (watching?.speed ?? 1);
      for (; (beats[shown]?.at ?? Infinity) <= clock.current; shown++) {
        soundEvent(beats[shown]!.event, performing.before);
      }
      setCount(shown);
      if (clock.current >= length) end();
    });
    const skip = (event: Event): void => {
      if (event instanceof KeyboardEvent && isShortcut(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!(event instanceof KeyboardEvent && event.repeat)) end();
    };
    const listeners = new AbortController();
    for (const type of watching ? [] : ['keydown', 'click'])
      addEventListener(type, skip, { capture: true, signal: listeners.signal });
    return () => {
      stop();
      listeners.abort();
      clock.current = 0;
      setCount(0);
    };
  }, [performing]);
  return performing && { show: performing.show, clock, past: performing.show.beats.slice(0, count) };
}
