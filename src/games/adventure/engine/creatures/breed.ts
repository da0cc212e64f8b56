import type { Direction, Point } from '../../../../core/grid.ts';
import type { Influence } from '../hero/stats.ts';
import type { Roll } from '../items/loot.ts';
import type { Actor, Creature, Side } from '../state/actor.ts';
import type { Named } from '../story/names.ts';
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
  /** The condition that its hits cause. */
  readonly inflicts?: string;
  /** Silence stops it. Any other move is stopped by disarming. */
  readonly isSpell?: boolean;
  /** The exact tiles that it would hit. */
  tiles(turn: Turn, direction: Direction): Point[];
  release(turn: Turn, tiles: readonly Point[]): void;
}

/** A kind of creature or villager. */
export interface Breed extends Influence, Named {
  readonly id: string;
  /** What it does, and how to beat it. */
  readonly text: string;
  readonly side: Side;
  /** For a warrior: it fights only the members of other tribes, and does so even in a haven. */
  readonly tribe?: string;
  readonly health: number;
  readonly damage: number;
  /** Multiplies its health as danger does, for a game whose heroes are stronger. */
  readonly toughness?: number;
  /** Ticks for a step. */
  readonly pace: number;
  readonly gait: Gait;
  /** It smells out a foe in cover. */
  readonly hasNose?: boolean;
  /** It starts asleep. */
  readonly sleeps?: boolean;
  /** Asleep, it passes for a thing, and wakes only when a hero stands beside it. */
  readonly disguise?: string;
  /** It has a health bar of its own, and goes through doors. */
  readonly boss?: boolean;
  /** Whether no blow can hurt it now, so that none is aimed at it while another foe is in reach. */
  readonly isWarded?: (self: Creature) => boolean;
  /** Once slain, it never returns. */
  readonly unique?: boolean;
  /** The breed whose sprite it shares, and the material that colours it. */
  readonly look?: string;
  readonly material?: string;
  readonly behaviours: readonly Behaviour[];
  readonly experience: number;
  readonly drops: readonly Roll[];
  /** What a gold one drops as well. */
  readonly eliteDrops?: readonly Roll[];
  /** For one that is never placed on a map: how it comes to be. */
  readonly comesFrom?: string;
  /** What it says. */
  readonly script?: string;
}
