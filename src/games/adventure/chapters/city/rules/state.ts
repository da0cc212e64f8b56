import * as z from 'zod/mini';
import { whole } from '../../../../../core/schema.ts';
import type { Match } from '../../../engine/modes/match.ts';
import type { Estate } from '../../../engine/modes/mode.ts';
import type { Stack } from '../../../engine/state/stack.ts';
import { LOTS } from './layout.ts';

export const MOST_OFFERED = 12;

export const cityCommandSchema = z.discriminatedUnion('type', [
  /** Asks a hero nearby to trade, or agrees to one who has asked. */
  z.object({ type: z.literal('trade-ask'), hero: whole(1) }),
  /** Replaces all that one offers: stacks by their index in the bag, and coins. */
  z.object({
    type: z.literal('trade-offer'),
    stacks: z.array(z.object({ index: whole(), count: whole(1) })).check(z.maxLength(MOST_OFFERED)),
    coins: whole(0, 1e9),
  }),
  /** Names the version that was seen, so that nobody accepts an offer that changed on the way. */
  z.object({ type: z.literal('trade-accept'), version: whole() }),
  /** Ends a trade, or declines those who have asked. */
  z.object({ type: z.literal('trade-cancel') }),
  z.object({ type: z.literal('build'), piece: z.string(), x: whole(), y: whole() }),
  /** Takes down what stands on a tile, or else its floor. */
  z.object({ type: z.literal('demolish'), x: whole(), y: whole() }),
  /** Goes at once to the gate of a lot, or without one to the square. Nobody can be walled in. */
  z.object({ type: z.literal('go'), lot: z.optional(whole(0, LOTS - 1)) }),
]);

export type CityCommand = z.infer<typeof cityCommandSchema>;

export interface Side {
  readonly hero: number;
  /** Copies of what is offered, each with its index in the bag. */
  stacks: (Stack & { index: number })[];
  coins: number;
  hasAccepted: boolean;
  /** The hero's revision when the offer was last checked against its bag. */
  revision: number;
}

export interface Trade {
  readonly sides: readonly [Side, Side];
  version: number;
  /** Set once the goods have changed hands, until that is stored. */
  pledge?: number;
}

export interface CityState {
  /** By lot, nearest to the square first. */
  readonly lots: (Estate | undefined)[];
  /** One from a muted player is never shown, and lapses like any other. */
  asks: { readonly from: number; readonly to: number; readonly until: number }[];
  trades: Trade[];
  /** Versions never repeat, even from one trade to the next. */
  lastVersion: number;
}

export type City = Match<CityState>;
