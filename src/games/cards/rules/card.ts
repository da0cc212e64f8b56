import type { Turn } from './turn.ts';

export const CARD_TYPES = ['attack', 'defense', 'utility'] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** One thing that a card does, with the words for it. `power` has every bonus in it. */
export interface Effect {
  readonly text: (power: number) => string;
  /** The ids of the keywords that its text uses. */
  readonly keywords?: readonly string[];
  readonly apply: (turn: Turn, power: number) => void;
}

/** Makes a card stronger in the right place or at the right time. */
export interface Boost {
  readonly text: string;
  readonly keywords?: readonly string[];
  readonly adds?: (turn: Turn) => number;
  readonly doubles?: (turn: Turn) => boolean;
}

export interface CardKind {
  readonly id: string;
  readonly name: string;
  readonly type: CardType;
  readonly rarity: 'starter' | 'common' | 'rare' | 'nuisance';
  /** It is offered only to that instrument. */
  readonly instrument?: string;
  readonly note: number;
  readonly power: number;
  /** What the Louder upgrade adds. */
  readonly step: number;
  readonly effects: readonly Effect[];
  readonly boost?: Boost;
  /** It leaves the fight once it has been played. */
  readonly once?: boolean;
  /** It plays the card of the slot before, and adds its own power. */
  readonly repeats?: boolean;
  /** It counts as whichever notes make a shape. */
  readonly wild?: boolean;
  /** It is in the first hand of every fight. */
  readonly opener?: boolean;
}

/** One copy in a deck. */
export interface Card {
  readonly id: number;
  readonly kind: string;
  note: number;
  readonly upgrades: string[];
}

export interface Upgrade {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly keywords?: readonly string[];
  /** Offered after every fight. The others take turns. */
  readonly staple?: boolean;
  readonly louder?: boolean;
  readonly retunes?: boolean;
  readonly effect?: Effect;
  readonly trait?: 'held' | 'legato';
}

/** A copy as it plays, with its upgrades worked in. */
export interface Voice {
  readonly id: number;
  readonly kind: CardKind;
  readonly note: number;
  readonly power: number;
  /** The effects that upgrades have added. */
  readonly extras: readonly Effect[];
  readonly held: boolean;
  readonly legato: boolean;
}

/** What lies on the three slots. */
export type Tune = readonly (Voice | undefined)[];

export const MOST_UPGRADES = 3;
