import type { Content } from '../../../engine/content/content.ts';
import type { PartyState } from '../../../engine/modes/co-op/state.ts';
import type { Match } from '../../../engine/modes/match.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stack } from '../../../engine/state/stack.ts';

/** The dungeon that Groups is played in. */
export interface Raid {
  readonly content: Content;
  /** Its places, from the top. */
  readonly floors: readonly string[];
  /** The danger that a hero's level and weapon are fit for. */
  fitFor(hero: Hero): number;
  /** For one who leaves, or is there at the end, and helped to clear so many floors. */
  prize(floors: number, isWon: boolean): readonly Stack[];
}

export interface GroupsState extends PartyState {
  /** An index into the floors. */
  level: number;
  /** One goes out at each wipe, and the last ends the match. */
  candles: number;
  /** How many floors' bosses are beaten. */
  cleared: number;
  /** What happens when the countdown ends. */
  due?: { readonly step: 'descend' | 'rise' | 'win'; readonly at: number };
  /** By character: how many bosses it has seen beaten, and not been paid for. */
  readonly seen: Map<string, number>;
}

export type Groups = Match<GroupsState>;

export const CANDLES = 3;
export const CANDLE_RULE = `The party has ${CANDLES} candles, its lives. Each time that you all fall, one goes out.`;
