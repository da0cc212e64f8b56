import type { Direction, Point } from '../../../../core/grid.ts';
import type { Actor, Creature, Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** One attempt to hurt. Hooks may change it on its way through the pipeline. */
export interface Blow {
  readonly kind: 'melee' | 'ranged' | 'spell' | 'hazard' | 'condition';
  /** Missing for terrain, and for the shot of someone who has since died. */
  readonly attacker?: Actor;
  /** What to blame for a death, such as "a prism". */
  readonly cause: string;
  readonly direction?: Direction;
  attack: number;
  readonly element?: string;
  /** The condition that it causes. */
  readonly inflicts?: string;
  /** Tiles that the target is thrown back. */
  knockback?: number;
  critical?: boolean;
  /** A guard has turned it aside. */
  stopped?: boolean;
}

export interface Clash {
  readonly stage: Stage;
  readonly blow: Blow;
  readonly target: Actor;
}

/** Where gear, conditions and breeds join in. `self` is whoever bears them. */
export interface Hooks {
  /** Before its own blow is weighed. */
  aiming?(self: Actor, clash: Clash): void;
  /** Before a blow against it is weighed. */
  guarding?(self: Actor, clash: Clash): void;
  /** Before a blow against it is weighed, if no guard has stopped it. */
  cushioning?(self: Actor, clash: Clash): void;
  /** After its own blow has taken this many points. */
  landed?(self: Actor, clash: Clash, damage: number): void;
  /** After it has lost this many points. It may be about to die. */
  hurt?(self: Actor, clash: Clash, damage: number): void;
  /** After its blow has killed. */
  killed?(self: Actor, clash: Clash): void;
  /** After a creature has been slain. */
  perished?(self: Creature, stage: Stage): void;
  /** After its step from a tile. */
  stepped?(self: Actor, stage: Stage, from: Point): void;
  /** Once each tick that a hero or a pet lives. */
  stood?(self: Actor, stage: Stage): void;
  /** Once each tick that a hero lives. */
  ticked?(self: Hero, stage: Stage): void;
  /** After a hero's attack with a weapon, whether or not it hit. */
  attacked?(self: Hero, stage: Stage): void;
  /** After any dodge of a hero's from a tile. */
  dodged?(self: Hero, stage: Stage, from: Point): void;
  /** After a hero's well-timed dodge. */
  countered?(self: Hero, stage: Stage): void;
  /** After a hero has spent mana on a spell. */
  cast?(self: Hero, stage: Stage): void;
}

/** What a blow does beyond its damage, whether it comes from a weapon, a spell, a bomb or a pet. */
export interface Element {
  readonly id: string;
  /** To whoever it hits. */
  landed(clash: Clash, damage: number): void;
  /** To the tile that it falls on. */
  touched?(stage: Stage, at: Point, blow: Blow): void;
}
