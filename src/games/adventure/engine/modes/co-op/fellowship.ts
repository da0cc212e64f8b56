import { distance, type Point } from '../../../../../core/grid.ts';
import { heroBehind } from '../../creatures/life.ts';
import type { Hero } from '../../state/actor.ts';
import type { Fellowship } from '../../world/fellowship.ts';
import type { Stage } from '../../world/stage.ts';
import { hasClaimed } from './claims.ts';
import type { Party } from './state.ts';

/** Heroes within this many tiles of a creature share its loot, and make it tougher. */
export const SHARING = 12;

/** Only a few can reach one creature at a time, so heroes past the fourth add less. */
export function toughnessFor(heroes: number): number {
  return 1 + 0.6 * Math.min(3, Math.max(0, heroes - 1)) + 0.2 * Math.max(0, heroes - 4);
}

function near({ heroes }: Stage, at: Point): Hero[] {
  return heroes.filter((hero) => distance(hero, at) <= SHARING);
}

/** `dangerFor` lets heroes of any level play side by side: each meets the creatures at a danger of their own. */
export function fellowshipOf(
  party: Party,
  dangerFor: (stage: Stage, hero: Hero) => number,
  awaits: Fellowship['awaits'],
): Fellowship {
  return {
    sharers: (stage, at, finder) => [...new Set([finder, ...near(stage, at)])],
    isFor({ owner, leftBy }, { id }) {
      // What lay there from the start is for whichever person comes first.
      return (owner ?? leftBy) === undefined ? party.seats.get(id)?.kind !== 'bot' : (owner ?? leftBy) === id;
    },
    hasClaimed,
    dangerTo(stage, actor) {
      const hero = heroBehind(stage, actor);
      return hero ? dangerFor(stage, hero) : stage.zone.danger;
    },
    toughness: (stage, at) => toughnessFor(near(stage, at).length),
    awaits,
  };
}
