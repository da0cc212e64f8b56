import { influencesOf } from '../creatures/actions.ts';
import type { Cue } from '../events.ts';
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
  /** How long it lasts. */
  readonly ticks: number;
  /** What its bearer cannot do. */
  readonly bars?: Faculty;
  readonly cue?: Cue;
  /** Bookkeeping that players are not shown. */
  readonly unseen?: boolean;
  /** The HUD shows the time that is left of it, as a bar with this label. */
  readonly gauge?: string;
  /** It builds up, so a full bar is the bad one. */
  readonly builds?: boolean;
  /** How it comes about, if no item or creature causes it. */
  readonly comesFrom?: string;
  readonly pulse?: { readonly every: number; act(stage: Stage, bearer: Actor, affliction: Affliction): void };
  ended?(stage: Stage, bearer: Actor): void;
}

export function suffers(actor: Pick<Actor, 'conditions'>, id: string): boolean {
  return actor.conditions.some((condition) => condition.id === id);
}

/** Starts a condition, or renews it, unless its target is immune. `by` is the actor to credit with what it does. */
export function afflict(stage: Stage, actor: Actor, id: string, { by }: { by?: number } = {}): void {
  if (actor.health === 0 || influencesOf(stage, actor).some(({ immune }) => immune?.includes(id))) return;
  const { ticks, cue } = stage.content.conditions.get(id);
  if (cue && !suffers(actor, id)) stage.cue(cue, actor);
  actor.conditions = [...actor.conditions.filter((other) => other.id !== id), { id, until: stage.tick + ticks, by }];
  if (actor.role === 'hero') reassess(stage, actor);
}

export function cure(stage: Stage, actor: Actor, id: string): void {
  if (!suffers(actor, id)) return;
  actor.conditions = actor.conditions.filter((other) => other.id !== id);
  if (actor.role === 'hero') reassess(stage, actor);
  stage.content.conditions.get(id).ended?.(stage, actor);
}

export function endure(stage: Stage, actor: Actor): void {
  for (const affliction of actor.conditions) {
    const { pulse, ticks } = stage.content.conditions.get(affliction.id);
    const isNew = affliction.until - ticks === stage.tick;
    if (pulse && !isNew && stage.tick % pulse.every === 0 && actor.health > 0) pulse.act(stage, actor, affliction);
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
