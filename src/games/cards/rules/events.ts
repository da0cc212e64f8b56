import type { CardType } from './card.ts';

/** How one slot's power came about: (`base` + `bonus`) x `times`, then halved if `halved`. */
export interface Sum {
  readonly base: number;
  readonly bonus: number;
  readonly times: number;
  readonly halved: boolean;
  readonly power: number;
}

export type Side = 'bard' | 'foe';
export type Cause = 'blow' | 'pierce' | 'earworm' | 'thorns' | 'strain';

export type CardsEvent =
  /** A card sounds. It has no sum if it does nothing. `as` is the type of the card that it repeats, or its own. */
  | { type: 'play'; slot: number; note: number; voice: CardType; as: CardType; sum: Sum | null }
  /** The musician on a seat plays a part. `text` is a few letters, such as "x2". */
  | { type: 'band'; seat: number; note: number; text: string }
  /** The cards are done. What follows belongs to no slot. */
  | { type: 'cadence' }
  /**
   * `amount` is the health lost, and `blocked` the block. `dulled` is the power that a foe's dodge, limit or armour took off,
   * before Hype. `excess` is what went beyond the bard's last point of health.
   */
  | { type: 'hit'; on: Side; amount: number; blocked: number; by: Cause; dulled?: number; excess?: number }
  | { type: 'block'; on: Side; amount: number }
  | { type: 'heal'; on: Side; amount: number }
  | { type: 'status'; on: Side; text: string }
  /** `healed` is the health that the rest after the fight really gave, and `coins` the pay. */
  | { type: 'victory'; healed: number; coins: number }
  | { type: 'defeat' };
