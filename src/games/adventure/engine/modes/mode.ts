import type { ZodMiniType } from 'zod/mini';
import type { Command, Result } from '../../../../core/game.ts';
import type { AdventureCommand } from '../commands.ts';
import type { Content } from '../content/content.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import type { ActionView, ActorView, AdventureView } from '../view/view.ts';
import type { Character } from './character.ts';
import type { Match } from './match.ts';
import type { Plot } from './plot.ts';

/** Someone who asks for a seat. */
export interface Entrant {
  /** Names the character for good, so that one who leaves and comes back is known again. */
  readonly key: string;
  readonly name: string;
  readonly class: string;
  readonly kind: 'member' | 'guest' | 'bot';
  /** The stored character. A bot has none, and neither has anyone in a mode of temporary heroes. */
  readonly character?: Character;
  /** What has been sent to the character since it was last stored. */
  readonly mail?: readonly Stack[];
  /** A member's account and land, in a mode that has plots. */
  readonly estate?: Estate;
}

export interface Estate {
  readonly owner: string;
  readonly plot: Plot;
}

/** Where a portal leads: a mode, and perhaps one of its worlds. */
export interface Destination {
  readonly mode: string;
  readonly world?: string;
}

export interface Seat extends Pick<Entrant, 'key' | 'kind' | 'estate'> {
  readonly hero: Hero;
  /** What waits for it at the City's post office. */
  readonly parcels: Stack[];
  team?: string;
  /** Its connection has dropped, and may come back. */
  isAway?: boolean;
  /** It has stepped into a portal. The player's page does the rest. */
  boundFor?: Destination;
  /** The names of those whom its player has muted. */
  muted?: readonly string[];
  /** The tick of its last command, or of its joining. */
  stirredAt: number;
}

/** One line of the table of a match, best first. */
export interface Standing {
  /** With one, a line that changes its place is not sent again. */
  readonly id?: number;
  readonly name: string;
  /** Such as "3 slain" or "Out". */
  readonly score: string;
  readonly hero?: number;
  readonly team?: string;
  readonly isOut?: boolean;
}

export interface Ending {
  /** Such as "Wren is the last one standing." */
  readonly text: string;
  /** Hero ids. */
  readonly winners: readonly number[];
}

/** What a mode shows one hero. It is built anew when the hero has moved or changed, and at least twice a second in play. */
export interface Report<Detail = unknown> {
  /** Fields that take the place of the adventure's own, such as `goal`. */
  readonly overrides?: Partial<Omit<AdventureView, keyof ActionView>>;
  /** Changes which actors are shown, and how. It serves every frame until the next report. */
  readonly recast?: (actors: readonly ActorView[]) => readonly ActorView[];
  readonly countdown?: { readonly text: string; readonly endsAt: number };
  readonly standings?: readonly Standing[];
  /** Any plain data. It reaches the player as it is, so it must hold nothing secret. */
  readonly detail?: Detail;
}

/** How far a match that lasts has got. */
export interface Progress {
  /** Counted from 1. */
  readonly level: number;
  readonly levels: number;
  /** The name of the level's place. */
  readonly place: string;
}

/** The part of a mode's state that is stored, as plain data. */
export interface Memento {
  readonly shared: unknown;
  /** By character. Each is stored with its character, and is deleted with it. */
  readonly shares: ReadonlyMap<string, unknown>;
}

/** The rules of a mode whose matches outlast their rooms. */
export interface Lasting<State> {
  /** The place ids of the worlds in which a match can begin. */
  readonly worlds: readonly string[];
  /** Nothing, once there is no more to come back to. */
  remember(match: Match<State>): Memento | undefined;
  /** Before anyone has joined. It throws if the data is not of its shape. */
  recall(match: Match<State>, memento: Memento): void;
  progress(match: Match<State>): Progress;
  /** The place id of the world that the party is in, or is about to enter. */
  world(match: Match<State>): string;
  /** Has a new match begin in a world of its founder's choice. */
  beginIn(match: Match<State>, world: string): void;
}

/**
 * The rules of one way of playing online. They are as deterministic as the adventure's, and know nothing of servers:
 * a `Match` runs them, in a test as in a room.
 */
export interface Mode<State = unknown, Own extends Command = Command> {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly content: Content;
  readonly seats: { readonly least: number; readonly most: number };
  /** Stored heroes come with all that they own, and leave with it. Temporary ones get the kit of their first place. */
  readonly heroes: 'stored' | 'temporary';
  /** Its match waits until the host starts it. Meanwhile the world runs, but not `advance`. */
  readonly gathers: boolean;
  readonly takesBots: boolean;
  /** Nothing can harm a hero, so one who stands idle needs a turn only once a second. */
  readonly isPeaceful?: boolean;
  /** Members bring their plots. */
  readonly hasPlots?: boolean;
  readonly lasting?: Lasting<State>;
  /** The shape of its own commands, whose types differ from the adventure's. */
  readonly commands?: ZodMiniType<Own>;

  /** Its plain state, before anyone has joined. */
  create(seed: string): State;
  /** The place where a newcomer appears now. */
  entrance(match: Match<State>): string;
  /** Places that will soon be needed, to be generated ahead. The entrance and portals near a hero go without saying. */
  upcoming?(match: Match<State>): readonly string[];
  /** Shows the houses of members who are not here. */
  house?(match: Match<State>, neighbours: readonly Estate[]): void;
  /** The owners of the houses that are on show, and a way to take one down when its account has gone. */
  owners?(match: Match<State>): readonly string[];
  evict?(match: Match<State>, owner: string): void;

  /** Why someone may not join now. A full or finished match needs no word here. */
  barred?(match: Match<State>, entrant: Entrant): string | undefined;
  /** The hero stands at the entrance. */
  joined?(match: Match<State>, seat: Seat): void;
  /** The hero is still in the world, for the last time. */
  leaving?(match: Match<State>, seat: Seat): void;
  /** What is stored of a character, if not all. It must not change the one that it is given. */
  keeps?(character: Character): Character;
  /** The gathering is over. */
  begin?(match: Match<State>): void;

  /** Answers an adventure's command in the adventure's place, or returns nothing to let it through. */
  intercept?(match: Match<State>, seat: Seat, command: AdventureCommand): Result | undefined;
  perform?(match: Match<State>, seat: Seat, command: Own): Result;
  /** After each tick of the world, whose events are in `match.events`. It may call `match.award` and `match.end`. */
  advance?(match: Match<State>): void;
  /** A pledge is now safely stored. */
  kept?(match: Match<State>, pledge: number): void;

  report(match: Match<State>, seat: Seat, view: AdventureView): Report;
}
