import type { ComponentType } from 'preact';
import type { MatchView, SeatView } from '../../../adventure/modes/match-view.ts';
import type { Command } from '../../../core/game.ts';
import type { Puppets } from '../../../scenes/adventure/motion.ts';
import type { Shot } from '../../../scenes/adventure/shot.ts';
import type { OnlineLoop } from '../online-loop.ts';

export interface FaceProps {
  readonly loop: OnlineLoop;
}

/** A screen or a command that has a button on the HUD, a key, and a line in the menu. */
export interface Tool {
  /** `loop.panel` while it is open. */
  readonly id: string;
  readonly name: string;
  /** The usual `event.code` of its key. */
  readonly code?: string;
  readonly Screen?: ComponentType<FaceProps>;
  readonly command?: Command;
  readonly isOffered?: (view: MatchView) => boolean;
}

/** What a mode adds to the page. Without one it has its goal, countdown, standings and ending all the same. */
export interface ModeFace {
  /** Lines at the top of the screen, under the countdown. */
  readonly Hud?: ComponentType<FaceProps>;
  /** Screens that open by themselves, such as a trade. */
  readonly Screens?: ComponentType<FaceProps>;
  readonly tools?: readonly Tool[];
  /** Buttons in another player's row of the room's list. */
  readonly SeatActions?: ComponentType<FaceProps & { readonly seat: SeatView }>;
  /** Takes the place of the death screen. Unless it opens a `Screen`, a ghost's keys reach the mode. */
  readonly Ghost?: ComponentType<FaceProps>;
  /** Plots over the world, on every picture. */
  readonly overlay?: (shot: Shot, view: MatchView, puppets: Puppets) => void;
}
