import type { Price } from '../../../../core/game.ts';
import type { Point } from '../../../../core/grid.ts';
import type { Stream } from '../../../../core/random.ts';
import type { Mark } from '../maps/stamp.ts';

/** What a layout's signs stand for: a pool, a bridge, an obstacle, a hazard, a patch, a light and an inner door. */
export type Dressing = Readonly<Record<'~' | '=' | 'o' | '^' | ',' | 'i' | '+', Mark>>;

/** What the tiles marked `^` do during a fight, to heroes and creatures alike. */
export interface Hazard {
  /** The ground or scenery that it comes from, which also names its picture. */
  readonly id: string;
  /** What to blame for a death. */
  readonly cause: string;
  /** Ticks from one blow to the next. */
  readonly period: number;
  /** The tiles that it hits, counted from its own. */
  readonly reach: readonly Point[];
  readonly attack: number;
  readonly inflicts?: string;
}

/** A breed as it is met in rooms. */
export interface Denizen {
  readonly breed: string;
  /** What it takes of a room's budget. */
  readonly points: number;
  /** The first rank of floor that it lives on. */
  readonly rank: number;
  /** A room holds no more of it than this. */
  readonly most: number;
}

/** Who lives somewhere. */
export interface Roster {
  readonly denizens: readonly Denizen[];
  /** Breeds whose tricks work together. Below the first rank, half of the rooms are built around one of these. */
  readonly pairings: readonly (readonly string[])[];
}

/** What the creatures of one room are drawn within. */
export interface PackSize {
  readonly budget: number;
  readonly most: number;
  /** From 1. Each rank brings new breeds. */
  readonly rank: number;
}

/** A room without a fight, in a dead end, that only some floors have. */
export interface RareRoom {
  /** Its floor, with an `r` where its prop stands. */
  readonly rows: readonly string[];
  readonly prop: string;
}

type Layout = readonly string[];

/** How a dungeon looks and plays. */
export interface Theme extends Roster {
  readonly id: string;
  readonly floor: string;
  readonly wall: string;
  readonly dressing: Dressing;
  /** The floors of its main rooms, as rows of signs. Its `own` are made for its hazard, and half of its rooms take one. */
  readonly layouts: Readonly<Record<'shared' | 'own', readonly Layout[]>>;
  readonly hazard?: Hazard;
  /** Until they are cleared, its rooms are lit only by the hero and by what glows. */
  readonly isDark?: boolean;
}

export interface Stock extends Price {
  /** In coins. */
  readonly price: number;
}

/** All that a floor is made from, apart from the seed. */
export interface FloorPlan {
  /** The id of its place. */
  readonly id: string;
  readonly theme: Theme;
  /** From 1. It sets the number of rooms, and the budget and rank of the creatures of each. */
  readonly depth: number;
  /** In place of its depth's. */
  readonly pack?: PackSize;
  readonly rareRooms?: readonly RareRoom[];
  readonly boss: string;
  /** Where the ladder in the start room leads. Without this there is none. */
  readonly wayOut?: string;
  /** Where the stairs lead once the boss is beaten. Without this a ladder to the way out appears. */
  readonly stairs?: string;
  /** The loot tables of its chests. */
  readonly chests: Readonly<Record<'treasure' | 'secret', string>>;
  /** The two rewards of a main room. */
  rewards(random: Stream): readonly Price[];
  /** The six things in its shop. */
  stock(random: Stream): readonly Stock[];
}
