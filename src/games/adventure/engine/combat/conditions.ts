import { influencesOf, isBoss } from '../creatures/actions.ts';
import type { Cue } from '../events.ts';
import type { Influence } from '../hero/stats.ts';
import { reassess } from '../hero/vitals.ts';
import type { Actor, Affliction, Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

export type Faculty = 'acting' | 'attacking' | 'casting' | 'dodging';

/** A state that wears off. */
export interface Condition extends Influence {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** How long it lasts. */
  readonly ticks: number;
  /** What its bearer cannot do. */
  readonly bars?: Faculty;
  /** What a boss suffers in its place, if it is immune or the condition would stop its attacks. */
  readonly onBosses?: string;
  /** A gold creature gets one such for life, when it is first angered. */
  readonly marksElite?: boolean;
  /** It ends when no gear that causes it is worn any more. */
  readonly needsGear?: boolean;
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
  if (actor.health === 0) return;
  const { ticks, cue, onBosses, bars = 'acting' } = stage.content.conditions.get(id);
  const isImmune = influencesOf(stage, actor).some(({ immune }) => immune?.includes(id));
  const isSpared = onBosses !== undefined && (isImmune || bars !== 'acting') && isBoss(stage, actor);
  if (isSpared) afflict(stage, actor, onBosses, { by });
  if (isSpared || isImmune) return;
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

/** Call after a hero takes something off, so that nothing of it lingers. */
export function shedGearConditions(stage: Stage, hero: Hero): void {
  const caused = influencesOf(stage, hero).flatMap(({ causes = [] }) => causes);
  for (const { id } of hero.conditions)
    if (stage.content.conditions.get(id).needsGear && !caused.includes(id)) cure(stage, hero, id);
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
