import type { Price } from '../../../../../core/game.ts';
import type { Point } from '../../../../../core/grid.ts';
import type { Content } from '../../../engine/content/content.ts';
import type { PartyState } from '../../../engine/modes/co-op/state.ts';
import type { Match } from '../../../engine/modes/match.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stack } from '../../../engine/state/stack.ts';

export interface Level {
  readonly place: string;
  /** The landmark at which the party comes out. */
  readonly via?: string;
  /** It is finished when anyone has done one of these deeds. */
  readonly until: readonly string[];
  /** Given to each hero who lacks them, since the level cannot be played without. */
  readonly provides?: readonly string[];
  /** For the first level of a world, from which a later room can go on: the deeds that were done before it. */
  readonly resumesWith?: readonly string[];
}

/** The adventure as a party plays it. */
export interface Campaign {
  readonly content: Content;
  readonly levels: readonly Level[];
  /** The quests that are done for all once they are done by one. */
  readonly quests: readonly string[];
  /** The quest that leads from world to world, and the deed that begins it. */
  readonly thread: { readonly quest: string; readonly after: string };
  /** The deeds that count for all. */
  readonly shared: RegExp;
  /** The deeds and items that belong to one telling of the story, and so are not stored. */
  readonly passing: { readonly deeds: RegExp; readonly items: readonly string[] };
  /** The danger that a hero's level and weapon are fit for. */
  fitFor(hero: Hero): number;
  /** For one who is there at the end, and saw so many levels finished. */
  prize(levels: number): readonly (Price & Stack)[];
}

/** The deeds and items of the story that one character holds. They stay with the adventure while it is away. */
export interface Satchel {
  readonly deeds: Readonly<Record<string, number>>;
  readonly purse: Readonly<Record<string, number>>;
}

export interface CasualState extends PartyState {
  /** An index into the campaign's levels. */
  level: number;
  /** While a countdown runs: the level that it leads to, which is past the last at the end. */
  next?: { readonly level: number; at: number };
  readonly deeds: Set<string>;
  readonly done: Set<string>;
  /** By character: how many levels it has seen finished. */
  readonly seen: Map<string, number>;
  /** By character, for those who have left during this level. */
  readonly satchels: Map<string, Satchel>;
  /** The halo of the party's leader, at which it wakes after a break. */
  camp?: Point & { readonly zone: string };
  /** The level that the founder has asked to begin at. */
  firstLevel?: number;
}

export type Casual = Match<CasualState>;
