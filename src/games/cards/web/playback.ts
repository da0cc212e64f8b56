import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { noteScreen } from '../../../kit/web/input/gestures.ts';
import { animate } from '../../../kit/web/ui/display.ts';
import { isShortcut } from '../../../kit/web/ui/keys.ts';
import type { CardsView } from '../rules/view.ts';
import type { Beat, Show } from '../scene/show.ts';
import { soundEvent } from './music.ts';

/** A turn being shown, over the view from before it. */
export interface Replay {
  readonly before: CardsView;
  readonly show: Show;
}

export interface Playback {
  readonly show: Show;
  readonly clock: { readonly current: number };
  /** The beats shown so far. */
  readonly past: readonly Beat[];
}

/** Runs a replay's clock and sounds its beats. Any key or click skips to the end, and does nothing else. */
export function usePlayback(replay: Replay | undefined, pace: number, onEnd: () => void): Playback | undefined {
  const clock = useRef(0);
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    if (!replay) return undefined;
    const { beats, length } = replay.show;
    let shown = 0;
    // Neither the press that performs nor the one that skips may spill into what follows it.
    noteScreen('opened');
    const end = (): void => {
      noteScreen('closed');
      onEnd();
    };
    const stop = animate((elapsed) => {
      clock.current += elapsed * pace;
      for (; (beats[shown]?.at ?? Infinity) <= clock.current; shown++) {
        soundEvent(beats[shown]!.event, replay.before);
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
    for (const type of ['keydown', 'click']) addEventListener(type, skip, { capture: true, signal: listeners.signal });
    return () => {
      stop();
      listeners.abort();
      clock.current = 0;
      setCount(0);
    };
  }, [replay]);
  return replay && { show: replay.show, clock, past: replay.show.beats.slice(0, count) };
}
