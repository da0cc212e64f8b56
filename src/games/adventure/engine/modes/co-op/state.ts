import * as z from 'zod/mini';
import type { Match } from '../match.ts';

/** What Casual and Groups both keep. */
export interface PartyState {
  /** By character: the chests and rewards that it has had, as "ZONE ID". They outlast a seat. */
  readonly claims: Map<string, Set<string>>;
  /** By hero id. */
  readonly members: Map<number, Member>;
}

export interface Member {
  /** The ticks for which a friend has stood by its ghost. */
  tended: number;
  revives: number;
  /** Its count of the slain when it joined. */
  readonly slainBefore: number;
  /** The tick from which it may rejoin the party again. */
  rejoinsAt: number;
}

export interface PartyDetail {
  /** Counted from 1. A floor is a level. */
  readonly level: number;
  readonly levels: number;
  /** A friend in this place is at work on a puzzle. */
  readonly isPuzzling: boolean;
  /** A room's doors have shut on others of the party. */
  readonly isShutOut: boolean;
}

export type Party = Match<PartyState>;

export const partyCommandSchema = z.object({ type: z.literal('rejoin') });
export type PartyCommand = z.infer<typeof partyCommandSchema>;

export function newParty(): PartyState {
  return { claims: new Map(), members: new Map() };
}
