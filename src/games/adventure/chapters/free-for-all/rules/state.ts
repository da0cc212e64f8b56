import type { Stream } from '../../../../../core/random.ts';
import type { Watching } from '../../../engine/modes/contest.ts';
import type { Match } from '../../../engine/modes/match.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import type { Circle } from './rounds.ts';

/** It stays in the table after its player has left. */
export interface Contender extends Pick<Seat, 'key' | 'kind'> {
  readonly hero: number;
  readonly name: string;
  slain: number;
  /** It has had what its class would begin with. */
  isArmed?: boolean;
  /** Once it is out: the place that it came in, from 2 down. */
  place?: number;
}

/** The edge of the world, on its way from one circle to another. */
export interface Edge {
  readonly from: Circle;
  readonly to: Circle;
  readonly closesAt: number;
  readonly closedAt: number;
}

export interface FreeForAllState {
  readonly random: Stream;
  readonly contenders: Contender[];
  readonly watching: Watching;
  round: number;
  /** How many of this round's closings have been announced. */
  closings: number;
  truceUntil: number;
  edge: Edge;
  hasFirstFallen: boolean;
}

export type FreeForAll = Match<FreeForAllState>;

export function survivorsOf({ state }: FreeForAll): Contender[] {
  return state.contenders.filter(({ place }) => place === undefined);
}
