// What heroes and creatures have in common.
import { ahead, type Direction, type Point } from '../../core/grid.ts';
import type { Hooks } from '../combat/blow.ts';
import { heroHooks, statsOf, type Stat } from '../hero/stats.ts';
import { HUNDRED, type Actor } from '../state/actor.ts';
import { hastened, stepTime } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';

/** The wild fights the heroes. Folk stand apart. */
export function areFoes(a: Pick<Actor, 'side'>, b: Pick<Actor, 'side'>): boolean {
  return a.side !== b.side && a.side !== 'folk' && b.side !== 'folk';
}

export function statOf(stage: Stage, actor: Actor, stat: Stat): number {
  const { content } = stage;
  if (actor.role === 'hero') return statsOf(content, actor)[stat];
  let sum = content.breeds.get(actor.breed).stats?.[stat] ?? 0;
  for (const { id } of actor.conditions) sum += content.conditions.get(id).stats?.[stat] ?? 0;
  return sum;
}

export function hooksOf({ content }: Stage, actor: Actor): readonly Hooks[] {
  if (actor.role === 'hero') return heroHooks(content, actor);
  const influences = [content.breeds.get(actor.breed), ...actor.conditions.map(({ id }) => content.conditions.get(id))];
  return influences.flatMap((influence) => influence.hooks ?? []);
}

/** How a death names this actor: "a gold prism", "an eye". */
export function blameOf(stage: Stage, actor: Actor): string {
  if (actor.role === 'hero') return actor.name;
  const name = `${actor.elite ? 'gold ' : ''}${stage.content.breeds.get(actor.breed).name.toLowerCase()}`;
  return `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** An action that ends part-way through this tick lets the next begin, so that no fraction of haste is lost. */
export function isReady(stage: Stage, actor: Actor): boolean {
  return actor.readyAt < (stage.tick + 1) * HUNDRED;
}

function occupyFor(stage: Stage, actor: Actor, time: number): void {
  actor.readyAt = Math.max(actor.readyAt, stage.tick * HUNDRED) + time;
}

export function spendTime(stage: Stage, actor: Actor, ticks: number): void {
  occupyFor(stage, actor, hastened(ticks, statOf(stage, actor, 'haste')));
}

export function canEnter(stage: Stage, actor: Actor, at: Point): boolean {
  if (actor.role === 'hero') return stage.isFree(at, 'wades');
  if (!stage.isFree(at, stage.content.breeds.get(actor.breed).gait)) return false;
  // Nobody loiters in a doorway or on a portal, and the wild keeps out of havens.
  if (stage.propAt(at) || stage.sceneryAt(at).opaque) return false;
  return actor.side !== 'wild' || !stage.isHaven(at) || stage.isHaven(actor);
}

/** The one way in which anything walks. The caller has checked that the tile can be entered. */
export function step(stage: Stage, actor: Actor, direction: Direction, ticks: number): void {
  const to = ahead(actor, direction);
  actor.facing = direction;
  actor.pace = stepTime(ticks, stage.groundAt(to), statOf(stage, actor, 'haste'));
  occupyFor(stage, actor, actor.pace);
  stage.place(actor, to);
}
