// Content imports this and not `Match`, which solo play never loads.
import type { Stage } from '../world/stage.ts';
import type { World } from '../world/world.ts';
import type { Match } from './match.ts';

export const matches = new WeakMap<World, Match>();

/** The match that a stage is part of, for props and scripts. Solo play has none. */
export function matchOf<State>(stage: Stage): Match<State> | undefined {
  return matches.get(stage.world) as Match<State> | undefined;
}
