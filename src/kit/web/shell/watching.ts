import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Frame } from '../../../core/run/viewing.ts';

/** Joins a game's screens to the replay that they show. They then take no input, and store nothing. */
export interface Watching {
  /** 1 is the pace of play. */
  speed: number;
  /** The game is still showing the last frame. */
  isBusy?: boolean;
  show?: (frame: Frame) => void;
}

export const WatchingContext = createContext<Watching | undefined>(undefined);

/** Nothing, in a game that is being played. `show` hears of each frame after the run has taken it. */
export function useWatching(show?: (frame: Frame) => void): Watching | undefined {
  const watching = useContext(WatchingContext);
  useLayoutEffect(() => {
    if (watching && show) watching.show = show;
  });
  return watching;
}
