import type { Gain } from './perks.ts';

/** What a choice on the road gives and takes. A negative amount is a cost. */
export interface Terms {
  readonly coins?: number;
  readonly health?: number;
  /** These last for the run. */
  readonly gains?: Readonly<Partial<Record<Gain, number>>>;
  /** A kind of card that joins the deck. */
  readonly card?: string;
  /** Moves the note of every card. */
  readonly transpose?: 1 | -1;
  /** The choices that follow. */
  readonly steps?: readonly ('upgrade' | 'remove' | 'copy' | 'rare' | 'band')[];
  readonly gamble?: { readonly heads: Terms; readonly tails: Terms };
}

export interface Deal extends Terms {
  readonly name: string;
}

/** An event on the road, or a camp. */
export interface Encounter {
  readonly id: string;
  readonly name: string;
  readonly story: string;
  readonly deals: readonly Deal[];
}
