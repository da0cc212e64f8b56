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

/** How a dungeon looks and plays. */
export interface Theme {
  readonly id: string;
  readonly floor: string;
  readonly wall: string;
  readonly dressing: Dressing;
  /** Layouts with this sign come up more often. */
  readonly favours: keyof Dressing;
  /** The floors of its main rooms, as rows of signs. */
  readonly layouts: readonly (readonly string[])[];
  /** Who lives here, and what each takes of a room's budget. */
  readonly animals: readonly { readonly breed: string; readonly points: number }[];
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
  /** From 1. It sets the number of rooms, and the budget for the creatures of each. */
  readonly depth: number;
  /** In place of its depth's: the points that a room spends on creatures, and the most that it holds. */
  readonly pack?: { readonly budget: number; readonly most: number };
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
