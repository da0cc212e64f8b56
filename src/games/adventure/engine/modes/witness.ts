// Who learns of which event in a shared world.
import type { Point } from '../../../../core/grid.ts';
import type { AdventureEvent, Cue } from '../events.ts';
import { VISIBLE, look, sightAt } from '../hero/senses.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import type { World } from '../world/world.ts';

/** An event with whom it concerns and where it is. That is worked out once, however many heroes may witness it. */
export interface Located {
  readonly event: AdventureEvent;
  readonly zone: string;
  /** The hero whom it is addressed to, and the actor whom it is about. */
  readonly hero?: number;
  readonly actor?: number;
  /** Where others can see it from. */
  readonly at?: Point;
  /** It is part of any fight, and changes no prop, quest or dialog. */
  readonly isRoutine: boolean;
  /** What onlookers learn, if that is less. The cause of a wound may name someone whom they cannot see. */
  readonly toOnlookers?: Located;
}

const ROUTINE_EVENTS = new Set(['hit', 'swung', 'healed', 'dropped', 'ledger']);
const ROUTINE_CUES = new Set<Cue>(['step', 'splash', 'notice', 'warn', 'block', 'shoot', 'beam', 'cast', 'roll']);

function spotOf(world: World, event: AdventureEvent): Point | undefined {
  // Other people's footsteps would be half of all that is sent.
  if (event.type === 'cue' && event.cue === 'step') return undefined;
  if ('x' in event) return event;
  if (event.type === 'dropped') return event.from;
  return event.type === 'swung'
    ? world.stages.find(({ zone }) => zone.id === event.zone)?.actor(event.actor)
    : undefined;
}

export function located(world: World, event: AdventureEvent): Located {
  const { zone, hero, actor } = event as Pick<Located, 'zone' | 'hero' | 'actor'>;
  const spot = spotOf(world, event);
  const isRoutine = event.type === 'cue' ? ROUTINE_CUES.has(event.cue) : ROUTINE_EVENTS.has(event.type);
  const toOnlookers = event.type === 'hit' && event.cause ? located(world, { ...event, cause: undefined }) : undefined;
  return { event, zone, hero, actor, at: spot && { x: spot.x, y: spot.y }, isRoutine, toOnlookers };
}

/** The events that a hero witnesses. One that names neither a hero nor a spot reaches nobody. */
export function witnessed(stage: Stage, hero: Hero, events: readonly Located[]): Located[] {
  const around = look(stage, hero);
  const seen = events.filter((event) => {
    if (event.hero === hero.id) return true;
    // In a party, the loot of others is not seen.
    if (event.zone !== hero.zone || (event.hero !== undefined && stage.world.fellowship)) return false;
    return event.actor === hero.id || (event.at !== undefined && sightAt(around, event.at) === VISIBLE);
  });
  return seen.map((event) => (event.actor === hero.id ? event : (event.toOnlookers ?? event)));
}
