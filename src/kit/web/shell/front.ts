import type { ComponentType } from 'preact';
import type { AnyGame, StartOptions, Summary } from '../../../core/game.ts';
import type { Recorder } from '../../../core/run/recorder.ts';
import type { Run } from '../../../core/run/run.ts';
import type { Session } from './session.ts';

export interface SetupProps {
  /** Files that were dropped on the title screen, for a game whose title entry takes them. */
  readonly dropped?: readonly File[];
  /** Without a seed, the shell draws one. An `OptionError` is shown to the player. */
  readonly onStart: (options: StartOptions) => void;
  readonly onBack: () => void;
}

export interface PlayProps {
  readonly session: Session;
  /** Saves and returns to the title, or returns to the outer game from a visit. */
  readonly onExit: () => void;
  /** Saves and returns to the title, even from a visit. The save keeps the visit, so Continue comes back to it. */
  readonly onQuit: () => void;
  /** Saves and goes to online play. */
  readonly onOnline: () => void;
}

/** All that the page needs to offer one game. */
export interface Front {
  /** Fetches any more that it needs to start with some options, or to open a save. All else here is used only after it. */
  prepare?(need: StartOptions | 'save'): Promise<void>;
  readonly game: AnyGame;
  /** Asks what to play with. */
  readonly Setup: ComponentType<SetupProps>;
  readonly Play: ComponentType<PlayProps>;
  /** Shows a replay, if `Play` cannot. */
  readonly Replay?: ComponentType<PlayProps>;
  /** For a game whose runs are recorded whole, to be watched. */
  readonly record?: (run: Run) => Recorder;
  /** The options `place` and `boss` start a practice run of it. Other games ignore them. */
  readonly practises?: boolean;
  /** A small picture beside a save. */
  readonly Portrait?: ComponentType<{ readonly summary: Summary }>;
}
