import type { Point } from '../../../../core/grid.ts';
import type { Interaction } from '../hero/interactions.ts';
import type { Influence } from '../hero/stats.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** A people that a hero may join, for good. Its id is also its element, and the colour of its members' hair. */
export interface Tribe extends Influence {
  readonly id: string;
  readonly name: string;
  /** What its members gain. */
  readonly text: string;
  /** The world that it lives in, and the dungeon that must be beaten before its chief gives up the key. */
  readonly realm: string;
  readonly dungeon: string;
  /** Given on joining: a plain tool, and the tribe's better one. */
  readonly tools: readonly [plain: string, superior: string];
  readonly utility: Utility;
}

/** What a member does by interacting with the tile ahead, for some mana. */
export interface Utility {
  readonly verb: string;
  readonly mana: number;
  /** How to use it, told on joining. */
  readonly lesson: string;
  /** It comes before working the tile with a tool. Otherwise it is what is left when nothing else can be done. */
  readonly isEager?: boolean;
  interactionAt(stage: Stage, hero: Hero, at: Point): Pick<Interaction, 'name' | 'objection' | 'perform'> | undefined;
}

/** A hero of one tribe is an enemy of every other. A hero of none is nobody's. */
export function isRival(hero: { readonly tribe?: string }, tribe: string): boolean {
  return hero.tribe !== undefined && hero.tribe !== tribe;
}
