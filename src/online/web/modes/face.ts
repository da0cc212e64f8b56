import type { ComponentType } from 'preact';
import type { Command } from '../../../core/game.ts';
import type { MatchView, SeatView } from '../../../games/adventure/engine/modes/match-view.ts';
import type { Puppets } from '../../../games/adventure/scene/motion.ts';
import type { Shot } from '../../../games/adventure/scene/shot.ts';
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
  /** It has no button on the HUD. */
  readonly isInMenuOnly?: boolean;
}

/** What a mode adds to the page. Without one it has its goal, countdown, standings and ending all the same. */
export interface ModeFace {
  /** Plates over the world, after the countdown. */
  readonly Hud?: ComponentType<FaceProps>;
  /** Screens that open by themselves, such as a trade. */
  readonly Screens?: ComponentType<FaceProps>;
  readonly tools?: readonly Tool[];
  /** Buttons for the person who is selected in the room's list. */
  readonly SeatActions?: ComponentType<FaceProps & { readonly seat: SeatView }>;
  /** What a player is asking of the viewer, for the room's list. */
  readonly wishOf?: (view: MatchView, seat: SeatView) => string | undefined;
  /** What a ghost is told while it watches, and its keys reach the mode. Without that, it gets the death screen. */
  readonly ghostNote?: (view: MatchView) => string | undefined;
  /** What a player loses by leaving a match that is under way. The menu then asks first. */
  readonly costOfLeaving?: (view: MatchView) => string | undefined;
  /** What a win would pay with the players who are here, for the room before the start. */
  readonly terms?: (view: MatchView) => string;
  /** Why the viewer has been paid what they have, for the result. */
  readonly verdict?: (view: MatchView) => string | undefined;
  /** Plots over the world, on every picture. */
  readonly overlay?: (shot: Shot, view: MatchView, puppets: Puppets) => void;
}
