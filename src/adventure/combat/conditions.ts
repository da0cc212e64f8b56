import type { Influence } from '../hero/stats.ts';
import { reassess } from '../hero/vitals.ts';
import type { Actor, Affliction } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

export type Faculty = 'acting' | 'attacking' | 'casting';

/** A state that wears off. */
export interface Condition extends Influence {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** What its bearer cannot do. */
  readonly bars?: Faculty;
  readonly pulse?: { readonly every: number; act(stage: Stage, bearer: Actor, affliction: Affliction): void };
}

export function suffers(actor: Actor, id: string): boolean {
  return actor.conditions.some((condition) => condition.id === id);
}

/** Starts a condition, or renews it. */
export function afflict(
  stage: Stage,
  actor: Actor,
  id: string,
  ticks: number,
  { power = 1, by }: Partial<Affliction> = {},
): void {
  if (actor.health === 0) return;
  actor.conditions = [
    ...actor.conditions.filter((other) => other.id !== id),
    { id, until: stage.tick + ticks, power, by },
  ];
  if (actor.role === 'hero') reassess(stage, actor);
}

export function cure(stage: Stage, actor: Actor, id: string): void {
  if (!suffers(actor, id)) return;
  actor.conditions = actor.conditions.filter((other) => other.id !== id);
  if (actor.role === 'hero') reassess(stage, actor);
}

export function endure(stage: Stage, actor: Actor): void {
  for (const affliction of actor.conditions) {
    const { pulse } = stage.content.conditions.get(affliction.id);
    if (pulse && stage.tick % pulse.every === 0 && actor.health > 0) pulse.act(stage, actor, affliction);
    if (stage.tick >= affliction.until) cure(stage, actor, affliction.id);
  }
}

/** Why an actor cannot do something now. */
export function isBarred(stage: Stage, actor: Actor, faculty: Faculty): string | undefined {
  for (const { id } of actor.conditions) {
    const { bars, name } = stage.content.conditions.get(id);
    if (bars === faculty) return `You are ${name.toLowerCase()}.`;
  }
  return undefined;
}
