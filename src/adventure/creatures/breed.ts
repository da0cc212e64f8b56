import type { Direction, Point } from '../../core/grid.ts';
import type { Influence } from '../hero/stats.ts';
import type { Roll } from '../items/loot.ts';
import type { Actor, Creature, Side } from '../state/actor.ts';
import type { Gait } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';

/** One creature's moment to act. */
export interface Turn {
  readonly stage: Stage;
  readonly self: Creature;
  readonly breed: Breed;
  /** The nearest foe that it senses. */
  readonly foe?: Actor;
}

/** Returns whether it took the turn. If not, the breed's next behaviour is asked. */
export type Behaviour = (turn: Turn) => boolean;

/** An attack that is announced before it falls. */
export interface Move {
  readonly id: string;
  /** Ticks between the warning and the blow. */
  readonly warning: number;
  /** Ticks after the blow in which the creature does nothing. This is the player's opening. */
  readonly recovery: number;
  /** Ticks after the blow before it attacks again. */
  readonly rest: number;
  /** The exact tiles that it would hit. */
  tiles(stage: Stage, self: Creature, direction: Direction): Point[];
  release(turn: Turn, tiles: readonly Point[]): void;
}

/** A kind of creature or villager. */
export interface Breed extends Influence {
  readonly id: string;
  readonly name: string;
  /** What it does, and how to beat it. */
  readonly text: string;
  readonly side: Side;
  readonly health: number;
  readonly damage: number;
  /** Ticks for a step. */
  readonly pace: number;
  readonly gait: Gait;
  /** It starts asleep. */
  readonly sleeps?: boolean;
  readonly behaviours: readonly Behaviour[];
  readonly experience: number;
  readonly drops: readonly Roll[];
  /** What a gold one drops as well. */
  readonly eliteDrops?: readonly Roll[];
  /** What it says. */
  readonly script?: string;
}
