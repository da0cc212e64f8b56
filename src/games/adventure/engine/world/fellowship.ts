import type { Point } from '../../../../core/grid.ts';
import type { Actor, Hero } from '../state/actor.ts';
import type { Drop, Prop } from '../state/zone.ts';
import type { Stage } from './stage.ts';

/** What differs in a world whose heroes play as one party. There every drop has an owner. */
export interface Fellowship {
  /** The heroes who each get loot of their own from what falls at a spot. The finder is among them. */
  sharers(stage: Stage, at: Point, finder: Hero): readonly Hero[];
  /** Whether a hero sees a drop, and may take it. */
  isFor(drop: Drop, hero: Hero): boolean;
  /** Whether a hero has had their share of a chest, which stays shut for the others. */
  hasClaimed(stage: Stage, hero: Hero, prop: Prop): boolean;
  /** The zone's danger, as a hero or a pet meets it. */
  dangerTo(stage: Stage, actor?: Actor): number;
  /** Multiplies the health of a wild creature. */
  toughness(stage: Stage, at: Point): number;
  /** Whether a hero who falls stays there, to be revived. */
  awaits(stage: Stage, hero: Hero): boolean;
}
